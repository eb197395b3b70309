import Typography from '@mui/material/Typography';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Form } from '@/components/ui/form/form';
import { Link } from '@/components/ui/link';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import type { SourceLabels } from '@/lib/contract/labels';

const IN_ROW = { variant: 'text', size: 'small' } as const;

/** Where the reader fails on a source, and what administrators have taught it. */
export function Labels({
  labels: { sampled, unknown, taught },
  mayEdit,
}: {
  labels: SourceLabels;
  mayEdit: boolean;
}): ReactNode {
  const t = useTranslations('labels');
  return (
    <>
      {sampled > 0 && (
        <Panel title={t('title')}>
          <Typography color="textSecondary" gutterBottom>
            {t(unknown.length > 0 ? 'text' : 'none', { count: sampled })}
          </Typography>
          {unknown.length > 0 && (
            <SmallTable
              label={t('title')}
              rows={unknown}
              columns={[
                { key: 'label', header: t('label'), card: 'title', cell: ({ label }) => label },
                {
                  key: 'example',
                  header: t('example'),
                  card: 'wide',
                  cell: ({ example }) => <Link href={`/bidsDetails/${example.noticeId}`}>{example.value}</Link>,
                },
                { key: 'notices', header: t('notices'), align: 'right', cell: ({ notices }) => notices },
                { key: 'teach', header: t('action'), card: 'actions', cell: (row) => mayEdit && <Teach {...row} /> },
              ]}
            />
          )}
        </Panel>
      )}
      {taught.length > 0 && (
        <Panel title={t('taught')}>
          <SmallTable
            label={t('taught')}
            rows={taught}
            columns={[
              { key: 'label', header: t('label'), card: 'title', cell: ({ label }) => label },
              { key: 'meaning', header: t('meaning'), cell: ({ meaning }) => t(`meanings.${meaning}`) },
              {
                key: 'forget',
                header: t('action'),
                card: 'actions',
                cell: ({ label }) =>
                  mayEdit && (
                    <Form
                      key={label}
                      route="POST /collect/labels/forget"
                      values={{ label }}
                      submit={t('forget')}
                      done={t('forgotten', { label })}
                      button={IN_ROW}
                    />
                  ),
              },
            ]}
          />
        </Panel>
      )}
    </>
  );
}

function Teach({ label, couldMean }: SourceLabels['unknown'][number]): ReactNode {
  const t = useTranslations('labels');
  const options = [...couldMean, 'nothing' as const].map((value) => ({ value, label: t(`meanings.${value}`) }));
  return (
    <Form
      key={label}
      route="POST /collect/labels"
      values={{ label }}
      fields={[{ name: 'meaning', label: t('meaning'), kind: 'radio', required: true, options }]}
      dialog={{ opener: t('teach'), title: t('teachTitle', { label }), text: t('teachText') }}
      submit={t('save')}
      done={t('saved', { label })}
      button={IN_ROW}
    />
  );
}
