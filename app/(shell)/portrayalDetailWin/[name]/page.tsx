import Button from '@mui/material/Button';
import { ComingPanels } from '@/components/forecasts/coming-panel';
import { BrandsPanel } from '@/components/portraits/brands-panel';
import { CounterpartsPanel, RecentPanel, ScorePanel, WordsPanel } from '@/components/portraits/common-panels';
import { PortraitFrame } from '@/components/portraits/frame';
import { GroupPanel } from '@/components/portraits/group-panel';
import { hasEnoughToChart, loadPortrait } from '@/components/portraits/load';
import { RegionsPanel } from '@/components/portraits/regions-panel';
import { loadTies, TiesPanel } from '@/components/portraits/tie-panels';
import { MonthsPanel, YearsPanel } from '@/components/portraits/trend-panels';
import { Columns } from '@/components/ui/columns';
import { companyInPath } from '@/components/ui/company/resolve';
import { definePage } from '@/components/ui/page/define-page';
import { toQuery } from '@/lib/domain/route';
import { single } from '@/lib/web/addresses';

export default definePage('/portrayalDetailWin/{name}', async ({ params, query, t }) => {
  const { company, instead } = await companyInPath('/portrayalDetailWin', params.name, query);
  if (!company) return instead;
  const portrait = await loadPortrait(t, 'winner', company.id, query);
  const { filter, business, summary } = portrait;
  const [rivals, partners] = await Promise.all([
    loadTies(company.id, 'rival', { ...filter, winnerId: undefined }),
    loadTies(company.id, 'partner', { ...filter, winnerId: undefined }),
  ]);
  const compare = (
    <Button
      href={`/supplierCompare${toQuery({ ...portrait.market, ids: company.id, branches: filter.branches })}`}
      variant="outlined"
    >
      {t('portraits.compare.open')}
    </Button>
  );
  return (
    <PortraitFrame portrait={portrait} actions={compare}>
      {hasEnoughToChart(portrait) && (
        <Columns>
          <MonthsPanel {...portrait} />
          <YearsPanel {...portrait} />
        </Columns>
      )}
      <Columns>
        {hasEnoughToChart(portrait) && <CounterpartsPanel {...portrait} />}
        <TiesPanel portrait={portrait} kind="rival" ties={rivals} />
        <TiesPanel portrait={portrait} kind="partner" ties={partners} />
        <BrandsPanel {...portrait} />
        {hasEnoughToChart(portrait) && (
          <>
            <GroupPanel
              portrait={portrait}
              title={t('portraits.winner.industries')}
              groups={business.industries}
              kind="donut"
            />
            <GroupPanel
              portrait={portrait}
              title={t('portraits.winner.repeat')}
              groups={summary.repeat.top}
              measure="lots"
            />
            <GroupPanel portrait={portrait} title={t('portraits.productLines')} groups={business.productLines} />
          </>
        )}
      </Columns>
      {hasEnoughToChart(portrait) && <RegionsPanel portrait={portrait} place={single(query.place)} />}
      <ComingPanels t={t} of={{ ...portrait.market, supplierId: company.id }} kinds={['contract']} />
      <RecentPanel {...portrait} />
      <Columns>
        <WordsPanel {...portrait} />
        <ScorePanel {...portrait} />
      </Columns>
    </PortraitFrame>
  );
});
