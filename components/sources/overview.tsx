import Box from '@mui/material/Box';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Chart } from '@/components/ui/chart/chart';
import { FactList } from '@/components/ui/fact-list';
import { Panel } from '@/components/ui/panel';
import type { SourceDetail } from '@/lib/contract/sources';
import { toQuery } from '@/lib/domain/route';
import { duration, percent, timeOrNothing } from './health';

export function Overview({ source }: { source: SourceDetail }): ReactNode {
  const t = useTranslations();
  const { id, delayMinutes, fieldsRead, daily, backlog, caveats } = source;
  const shares = fieldsRead.map(({ field, share }) => `${t(`sources.fields.${field}`)} ${percent(share)}`);
  return (
    <>
      <Panel>
        <FactList
          lines={[
            { label: t('sources.lastSuccess'), value: timeOrNothing(source.lastSuccessAt) ?? t('sources.never') },
            { label: t('sources.nextRun'), value: timeOrNothing(source.nextRunAt) },
            { label: t('sources.interval'), value: duration(source.intervalMinutes, t) },
            {
              label: t('sources.delay'),
              value: delayMinutes !== null && t('sources.median', { time: duration(delayMinutes, t) }),
            },
            {
              label: t('sources.waiting'),
              value: backlog.waiting > 0 && t('sources.waitingCount', { count: backlog.waiting }),
            },
            { label: t('sources.fieldsRead'), value: shares.join(' · '), wide: true },
            { label: t('sources.address'), value: source.baseUrl, wide: true },
            { label: t('sources.rules.title'), value: source.repaired && t('sources.repaired'), wide: true },
            { label: t('sources.tested'), value: source.untried && source.testedAgainst, wide: true },
            {
              label: t('sources.caveats'),
              value: caveats.length > 0 && caveats.map((caveat) => <Box key={caveat}>{caveat}</Box>),
              wide: true,
            },
          ]}
        />
      </Panel>
      {daily.some(({ count }) => count > 0) && (
        <Panel title={t('sources.daily')}>
          <Chart
            kind="bar"
            label={t('sources.daily')}
            unit={t('sources.unit')}
            series={[t('sources.notices')]}
            height={180}
            points={daily.map(({ day, count }) => ({
              label: day,
              tick: day.slice(5),
              values: [count],
              href: `/opportunityCheck${toQuery({ sourceId: id, startDate: day, endDate: day })}`,
            }))}
          />
        </Panel>
      )}
    </>
  );
}
