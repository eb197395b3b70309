import { Sparkline } from '@/components/ui/chart/sparkline';
import { Link } from '@/components/ui/link';
import type { Column } from '@/components/ui/list/types';
import type { Translate } from '@/components/ui/page/define-page';
import { Row } from '@/components/ui/row';
import type { SourceHealth } from '@/lib/contract/sources';
import { duration, percent, RunNow, sourceAddress, SourceSwitch, StateTags, timeOrNothing } from './health';

type SourceColumn = Column<SourceHealth>;

const nameColumn = (t: Translate, remark: (source: SourceHealth) => string): SourceColumn => ({
  key: 'name',
  header: t('sources.name'),
  card: 'title',
  cell: (source) => (
    <>
      <Link href={sourceAddress(source.id)}>{source.name}</Link>
      <small title={remark(source)}>{remark(source)}</small>
    </>
  ),
});

function actionColumn(t: Translate, width: number): SourceColumn {
  return {
    key: 'actions',
    header: t('sources.actions'),
    width,
    card: 'actions',
    cell: (source) => (
      <Row>
        {source.enabled && <RunNow source={source} small />}
        <SourceSwitch source={source} small />
      </Row>
    ),
  };
}

export function healthColumns(t: Translate, mayRun: boolean): SourceColumn[] {
  return [
    nameColumn(t, ({ area, untried }) => [area, untried && t('sources.untried')].filter(Boolean).join(' · ')),
    { key: 'state', header: t('sources.state'), width: 140, card: 'bare', cell: (row) => <StateTags source={row} /> },
    {
      key: 'lastSuccessAt',
      header: t('sources.lastSuccess'),
      width: 140,
      cell: ({ lastSuccessAt }) => timeOrNothing(lastSuccessAt),
    },
    {
      key: 'daily',
      header: t('sources.fortnight'),
      width: 176,
      card: 'wide',
      cell: ({ daily }) => {
        const count = daily.reduce((sum, day) => sum + day.count, 0);
        const label = t('sources.fortnightCount', { count });
        return (
          <>
            <Sparkline values={daily.map((day) => day.count)} label={label} width={98} height={24} />{' '}
            {t('sources.noticeCount', { count })}
          </>
        );
      },
    },
    {
      key: 'delay',
      header: t('sources.delay'),
      width: 90,
      align: 'right',
      cell: ({ delayMinutes }) => delayMinutes !== null && duration(delayMinutes, t),
    },
    {
      key: 'fieldsRead',
      header: t('sources.fieldsRead'),
      width: 100,
      align: 'right',
      cell: ({ fieldsRead }) =>
        fieldsRead.length > 0 && percent(fieldsRead.reduce((sum, { share }) => sum + share, 0) / fieldsRead.length),
    },
    ...(mayRun ? [actionColumn(t, 170)] : []),
  ];
}

export function offeredColumns(t: Translate, mayRun: boolean): SourceColumn[] {
  return [
    nameColumn(t, ({ area }) => area),
    {
      key: 'tested',
      header: t('sources.tested'),
      card: 'wide',
      cell: ({ untried, testedAgainst, lastSuccessAt }) =>
        untried || lastSuccessAt === null ? testedAgainst : t('sources.triedHere'),
    },
    ...(mayRun ? [actionColumn(t, 100)] : []),
  ];
}
