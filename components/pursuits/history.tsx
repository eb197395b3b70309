import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import type { PursuitDetail } from '@/lib/contract/pursuits';
import { formatMinute } from '@/lib/domain/time';

const LOOK = {
  m: 0,
  p: 0,
  listStyle: 'none',
  'form + &': { mt: 2 },
  '& li': { py: 1.25, borderTop: 1, borderColor: 'divider' },
  '& small': { display: 'block', fontSize: 12, color: 'text.secondary' },
  '& p': { m: 0, mt: 0.5, px: 1.25, py: 0.75, borderRadius: 1, whiteSpace: 'pre-wrap', bgcolor: 'background.default' },
};

export function History({ pursuit: { id, events }, mayAdd }: { pursuit: PursuitDetail; mayAdd: boolean }): ReactNode {
  const t = useTranslations('pursuits');
  return (
    <Panel title={t('history.title')}>
      {mayAdd && (
        <Form
          // A note that was added leaves the field empty for the next.
          key={events.find(({ note }) => note)?.id}
          route="POST /workbenches/pursuit/note"
          values={{ id }}
          fields={[
            {
              name: 'note',
              kind: 'textarea',
              rows: 2,
              label: t('history.note'),
              hideLabel: true,
              placeholder: t('history.example'),
            },
          ]}
          button={{ variant: 'outlined' }}
          submit={t('history.add')}
          done={t('history.added')}
        />
      )}
      <Box component="ol" sx={LOOK}>
        {events.map(({ id: eventId, by, what, reason, note, noticeId, createdAt }) => (
          <li key={eventId}>
            <small>{formatMinute(createdAt)}</small>
            {by && <strong>{by} </strong>}
            {noticeId ? <Link href={`/bidsDetails/${noticeId}`}>{what}</Link> : what}
            {reason && <div>{t('history.reason', { reason: t(`reasons.${reason}`) })}</div>}
            {note && <p>{note}</p>}
          </li>
        ))}
      </Box>
    </Panel>
  );
}
