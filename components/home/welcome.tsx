import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Panel } from '@/components/ui/panel';

const STRENGTHS = ['gather', 'read', 'share'] as const;

/** What a visitor sees. It holds no data. */
export function Welcome({ signedIn }: { signedIn: boolean }): ReactNode {
  const t = useTranslations('home.welcome');
  return (
    <Box sx={{ maxWidth: 960, mx: 'auto' }}>
      <Box sx={{ display: 'grid', justifyItems: 'center', gap: 2, py: { xs: 4, sm: 9 }, textAlign: 'center' }}>
        <Typography variant="h1" sx={{ fontSize: { xs: 24, sm: 32 } }}>
          {t('title')}
        </Typography>
        <Typography sx={{ fontSize: 16, color: 'text.secondary' }}>{t('text')}</Typography>
        {!signedIn && (
          <Button href="/login" variant="contained" size="large">
            {t('signIn')}
          </Button>
        )}
      </Box>
      <Box sx={{ display: 'grid', gridTemplateColumns: { md: 'repeat(3, 1fr)' }, gap: 2 }}>
        {STRENGTHS.map((name) => (
          <Panel key={name} title={t(`${name}.title`)}>
            <Typography sx={{ color: 'text.secondary' }}>{t(`${name}.text`)}</Typography>
          </Panel>
        ))}
      </Box>
    </Box>
  );
}
