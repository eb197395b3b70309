import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Output } from '@/lib/contract';
import { ellipsis } from '@/lib/domain/ellipsis';
import { Empty } from '@/components/ui/empty';
import { ExportButton } from '@/components/ui/export-button';
import { searchField, statusFilter } from '@/components/ui/form/common-fields';
import { Link } from '@/components/ui/link';
import type { listPage } from '@/components/ui/list/list-page';
import type { Column } from '@/components/ui/list/types';
import type { PageContext, Translate } from '@/components/ui/page/define-page';
import { PageTabs } from '@/components/ui/page/page-tabs';
import { Tag } from '@/components/ui/tag';
import type { OperationEntry, SignInEntry } from '@/lib/contract/logs';
import { formatSecond } from '@/lib/domain/time';
import { may } from '@/lib/web/pages';

const LOGS = {
  operations: { path: '/system/logs', export: 'GET /sysOpLog/export' },
  signIns: { path: '/system/logs/signIns', export: 'GET /sysVisLog/export' },
} as const;

type LogName = keyof typeof LOGS;
type LogList = Omit<Parameters<typeof listPage>[0], 'reply' | 'columns'>;

/** What the two logs' pages have in common. */
export function logList(
  name: LogName,
  { query, user, t }: PageContext<'/system/logs'>,
  actions?: Output<'GET /sysOpLog/page'>['actions'],
): LogList {
  const { path } = LOGS[name];
  const tabs = (Object.keys(LOGS) as LogName[]).map((log) => ({ href: LOGS[log].path, label: t(`logs.${log}`) }));
  const outcomes = (['success', 'failure'] as const).map((value) => ({ value, label: t(`logs.${value}`) }));
  const choices = [{ route: '', action: t('logs.allActions') }, ...(actions ?? [])];
  const options = choices.map(({ route, action }) => ({ value: route, label: action }));
  const actionFilter = { name: 'route', label: t('logs.action'), kind: 'select', options, hideLabel: true } as const;
  return {
    ...{ name, path, query, label: t(`logs.${name}`) },
    header: {
      title: t('logs.title'),
      description: t('logs.description'),
      actions: may(user, 'log:export') && <ExportButton route={LOGS[name].export} input={query} />,
      extra: <PageTabs label={t('logs.title')} tabs={tabs} current={path} />,
    },
    filters: {
      fields: [searchField(t, t(`logs.searchHints.${name}`)), ...(actions ? [actionFilter] : [])],
      more: [
        statusFilter(t, outcomes),
        { name: 'searchBeginTime', label: t('logs.from'), kind: 'date' },
        { name: 'searchEndTime', label: t('logs.to'), kind: 'date' },
      ],
    },
    empty: <Empty title={t('admin.noRecords')} hint={t('people.loosen')} />,
  };
}

export function Outcome({ problem }: { problem: string | null }): ReactNode {
  const t = useTranslations('logs');
  return (
    <span title={problem ?? undefined}>
      <Tag tone={problem ? 'red' : 'green'}>{t(problem ? 'failure' : 'success')}</Tag> {problem}
    </span>
  );
}

function entryColumns(t: Translate): Column<SignInEntry | OperationEntry>[] {
  return [
    {
      key: 'outcome',
      header: t('logs.outcome'),
      width: 200,
      card: 'bare',
      cell: (row) => <Outcome problem={row.problem} />,
    },
    { key: 'address', header: t('logs.address'), width: 130, cell: ({ address }) => address },
    { key: 'time', header: t('logs.time'), width: 170, card: 'bare', cell: (row) => formatSecond(row.createdAt) },
  ];
}

export function signInColumns(t: Translate): Column<SignInEntry>[] {
  return [
    {
      key: 'user',
      header: t('logs.user'),
      width: 130,
      card: 'title',
      cell: (row) => row.userName ?? t('logs.unknownUser'),
    },
    { key: 'phone', header: t('logs.phone'), width: 130, cell: ({ phone }) => phone },
    { key: 'event', header: t('logs.event'), width: 130, card: 'bare', cell: ({ event }) => t(`logs.events.${event}`) },
    { key: 'device', header: t('logs.device'), cell: ({ device }) => device },
    ...entryColumns(t),
  ];
}

export function operationColumns(t: Translate): Column<OperationEntry>[] {
  const action = (row: OperationEntry): ReactNode => <Link href={`/system/logs/${row.id}`}>{row.action}</Link>;
  const changes = (row: OperationEntry): string =>
    row.changes
      .map(({ field, after }) => (after && row.changes.length < 3 ? `${field} → ${ellipsis(after, 20)}` : field))
      .join(t('people.separator'));
  return [
    { key: 'action', header: t('logs.action'), width: 170, card: 'title', cell: action },
    { key: 'subject', header: t('logs.subject'), cell: ({ subject }) => subject },
    { key: 'changes', header: t('logs.changes'), card: 'wide', cell: changes },
    { key: 'user', header: t('logs.user'), width: 100, cell: ({ userName }) => userName },
    ...entryColumns(t),
  ];
}
