import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PRINT } from '@/components/ui/screens';

export const FACTS_ANCHOR = 'facts';

const WIDE_SCREEN = '@media screen and (min-width: 1280px)';
const UNDER_THE_HEADER = 72;

const STACK = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', alignItems: 'start', gap: { xs: 1.5, sm: 2 } };

const SIDE_BY_SIDE = {
  gridTemplateColumns: '400px minmax(0, 1fr)',
  [`& > #${FACTS_ANCHOR}`]: {
    position: 'sticky',
    top: UNDER_THE_HEADER,
    maxHeight: `calc(100vh - ${UNDER_THE_HEADER + 16}px)`,
    overflowY: 'auto',
  },
  '& .back': { visibility: 'hidden' },
};

const BACK = {
  display: 'none',
  position: 'fixed',
  zIndex: 'fab',
  right: 12,
  bottom: 72,
  px: 2,
  py: 1.25,
  borderRadius: 5,
  boxShadow: 4,
  bgcolor: 'background.paper',
};

interface NoticeLayoutProps {
  facts: ReactNode;
  /** On a wide screen the facts then stay in view, beside the passages that they lead to. */
  hasBody: boolean;
  children: ReactNode;
}

export function NoticeLayout({ facts, hasBody, children }: NoticeLayoutProps): ReactNode {
  const t = useTranslations('notice');
  const look = {
    ...STACK,
    '& section[id]': { scrollMarginTop: UNDER_THE_HEADER },
    '& > div:has(:target) > .back': { display: 'block' },
    ...(hasBody && { [WIDE_SCREEN]: SIDE_BY_SIDE }),
    [PRINT]: {
      display: 'block',
      '& > div': { display: 'block' },
      '& section': { mb: 2 },
      '& h2': { breakAfter: 'avoid' },
    },
  };
  return (
    <Box sx={look}>
      {facts}
      <Box sx={STACK}>
        {children}
        <Box component="a" href={`#${FACTS_ANCHOR}`} className="back no-print" sx={BACK}>
          {t('backToFacts')}
        </Box>
      </Box>
    </Box>
  );
}
