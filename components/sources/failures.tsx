import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import type { SourceDetail } from '@/lib/contract/sources';
import { formatMinute } from '@/lib/domain/time';

export function Failures({ backlog: { failed, failures } }: Pick<SourceDetail, 'backlog'>): ReactNode {
  const t = useTranslations('sources.failures');
  if (failed === 0) return null;
  return (
    <Panel title={t('title', { count: failed })}>
      <Typography sx={{ color: 'text.secondary' }}>{t('text')}</Typography>
      <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none', '& li': { mt: 1.25 } }}>
        {failures.map(({ noticeId, title, file, error, retryAt }, at) => (
          <li key={at}>
            <Link href={`/bidsDetails/${noticeId}`}>{title}</Link>
            <Typography variant="body2" sx={{ color: 'text.secondary' }}>
              {[file, error, retryAt === null ? t('givenUp') : t('retryAt', { time: formatMinute(retryAt) })]
                .filter(Boolean)
                .join(' · ')}
            </Typography>
          </li>
        ))}
      </Box>
    </Panel>
  );
}
