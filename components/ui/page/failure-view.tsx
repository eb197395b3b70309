import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { BASE_PATH } from '@/lib/domain/wire';
import { HOME } from '@/lib/web/addresses';
import { Row } from '../row';

export type View = '400' | '403' | '404' | '500' | '503';

interface FailureViewProps {
  view: View;
  /** The API's own words. */
  reason?: string;
  /** The page to try again, when the fault is the server's. */
  address?: string;
}

export function FailureView({ view, reason, address }: FailureViewProps): ReactNode {
  const t = useTranslations('failurePage');
  return (
    <Box sx={{ display: 'grid', justifyItems: 'center', gap: 1.5, px: 2, py: { xs: 8, sm: 12 }, textAlign: 'center' }}>
      <Box component="p" sx={{ m: 0, fontSize: 72, fontWeight: 700, lineHeight: 1, color: 'text.secondary' }}>
        {view}
      </Box>
      <Box component="h1" sx={{ typography: 'h1', m: 0 }}>
        {t(`${view}.text`)}
      </Box>
      <Box component="p" sx={{ m: 0, color: 'text.secondary', maxWidth: 480, mb: 1 }}>
        {view === '503' ? t('503.hint', { reason: reason ?? '' }) : reason}
      </Box>
      <Row>
        {address && view.startsWith('5') && (
          <Button component="a" href={BASE_PATH + address} variant="outlined">
            {t('retry')}
          </Button>
        )}
        <Button href={HOME} variant="contained">
          {t('home')}
        </Button>
      </Row>
    </Box>
  );
}
