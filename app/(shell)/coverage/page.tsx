import Button from '@mui/material/Button';
import { coverageFilters } from '@/components/coverage/filters';
import { HeatTable, noticesAddress } from '@/components/coverage/heat-table';
import { ServingTable } from '@/components/coverage/serving';
import { StaleNote } from '@/components/sources/stale-note';
import { Chart } from '@/components/ui/chart/chart';
import { Filters } from '@/components/ui/form/filters';
import { Note } from '@/components/ui/note';
import { definePage } from '@/components/ui/page/define-page';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { single } from '@/lib/web/addresses';
import { call } from '@/lib/web/api';
import { may } from '@/lib/web/pages';

const path = '/coverage';

export default definePage(path, async ({ query, user, title, t }) => {
  const coverage = await call('GET /collect/coverage', query);
  const { periods, totals, nationalSources, sampleNotices } = coverage;
  const region = single(query.region);
  return (
    <Page
      title={title}
      description={t('coverage.lead', { count: nationalSources.length, names: nationalSources.join('、') })}
      actions={
        may(user, 'notice:import') && (
          <Button variant="outlined" href="/coverage/check">
            {t('coverage.check.title')}
          </Button>
        )
      }
    >
      <StaleNote />
      {sampleNotices > 0 && <Note severity="warning">{t('coverage.sample', { count: sampleNotices })}</Note>}
      <Panel className="no-print">
        <Filters path={path} query={query} fields={coverageFilters(t, region)} />
      </Panel>
      <Panel title={t('coverage.overTime')}>
        <Chart
          kind="bar"
          label={t('coverage.overTime')}
          unit={t('sources.unit')}
          series={[t('sources.notices')]}
          height={160}
          empty={t('coverage.none')}
          points={periods.map(({ label, from, to }, at) => ({
            label,
            tick: from === to ? label.slice(5) : label,
            values: [totals[at] ?? 0],
            href: noticesAddress(region, from, to),
          }))}
        />
      </Panel>
      <Panel title={t('coverage.byRegion')}>
        <HeatTable coverage={coverage} query={query} />
      </Panel>
      <Panel title={t('coverage.serving.title')}>
        <ServingTable coverage={coverage} mayOpen={may(user, 'source:query')} />
      </Panel>
    </Page>
  );
});
