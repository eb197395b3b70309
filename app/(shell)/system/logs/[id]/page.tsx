import { Outcome } from '@/components/operations/logs';
import { CodeBlock } from '@/components/ui/code-block';
import { FactList } from '@/components/ui/fact-list';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { SmallTable } from '@/components/ui/small-table';
import { formatSecond } from '@/lib/domain/time';
import { call } from '@/lib/web/api';

export default definePage('/system/logs/{id}', async ({ params, t }) => {
  const entry = await call('GET /sysOpLog/detail', params);
  const lines = [
    { label: t('logs.user'), value: entry.userName },
    { label: t('logs.time'), value: formatSecond(entry.createdAt) },
    { label: t('logs.address'), value: entry.address },
    { label: t('logs.outcome'), value: <Outcome problem={entry.problem} /> },
  ];
  return (
    <Page title={entry.action} description={entry.subject}>
      <Panel>
        <FactList lines={lines} />
      </Panel>
      {entry.changes.length > 0 && (
        <Panel title={t('logs.changes')}>
          <SmallTable
            label={t('logs.changes')}
            rows={entry.changes}
            columns={[
              { key: 'field', header: t('logs.field'), width: 180, card: 'title', cell: ({ field }) => field },
              { key: 'before', header: t('logs.before'), cell: ({ before }) => before ?? '—' },
              { key: 'after', header: t('logs.after'), cell: ({ after }) => after ?? '—' },
            ]}
          />
        </Panel>
      )}
      <Panel>
        <details>
          <summary>{t('logs.technical')}</summary>
          <CodeBlock>{`${entry.route}\n${entry.input}`}</CodeBlock>
        </details>
      </Panel>
    </Page>
  );
});
