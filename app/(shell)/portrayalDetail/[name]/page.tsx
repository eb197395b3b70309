import { ComingPanels } from '@/components/forecasts/coming-panel';
import { BudgetPanel, CallsPanel, OpenTendersPanel } from '@/components/portraits/buyer-panels';
import { CounterpartsPanel, RecentPanel, ScorePanel, WordsPanel } from '@/components/portraits/common-panels';
import { PortraitFrame } from '@/components/portraits/frame';
import { GroupPanel } from '@/components/portraits/group-panel';
import { hasEnoughToChart, loadPortrait } from '@/components/portraits/load';
import { MonthsPanel, SeasonPanel, YearsPanel } from '@/components/portraits/trend-panels';
import { Columns } from '@/components/ui/columns';
import { companyInPath } from '@/components/ui/company/resolve';
import { definePage } from '@/components/ui/page/define-page';
import { call, send } from '@/lib/web/api';
import { Sections } from '@/components/reports/sections';

export default definePage('/portrayalDetail/{name}', async ({ params, query, t }) => {
  const { company, instead } = await companyInPath('/portrayalDetail', params.name, query);
  if (!company) return instead;
  const portrait = await loadPortrait(t, 'buyer', company.id, query);
  const { filter, naming, business, summary } = portrait;
  // A role that may not search notices still gets the rest.
  const [operators, budget, calls, open] = await Promise.all([
    call('GET /workbenches/company/operators', filter),
    call('POST /workbenches/statistic/month/company/budget', filter),
    send('POST /workbenches/statistic/company/calls', naming),
    send('POST /workbenches/straw/subject/search', {
      ...naming,
      open: 'true',
      sortField: 'bidDeadline',
      pageSize: '5',
    }),
  ]);
  // Many portals publish calls but no results. What such a buyer spends is then told from its budgets.
  const isUnawarded = summary.totals.lots === 0 && !portrait.choices.period && !portrait.choices.year;
  const brief =
    isUnawarded && (await call('GET /workbenches/report/visit', { ...portrait.market, companyId: company.id }));
  const spending = brief ? brief.sections.filter(({ id }) => id === 'spending' || id === 'holders') : [];
  return (
    <PortraitFrame portrait={portrait} instead={spending.length > 1 && <Sections sections={spending} />}>
      {open.success && <OpenTendersPanel portrait={portrait} open={open.data} />}
      <ComingPanels t={t} of={{ ...portrait.market, companyId: company.id }} />
      {hasEnoughToChart(portrait) && (
        <Columns>
          <MonthsPanel {...portrait} />
          <YearsPanel {...portrait} />
          <CounterpartsPanel {...portrait} />
          <GroupPanel portrait={portrait} title={t('portraits.productLines')} groups={business.productLines} />
          <GroupPanel portrait={portrait} title={t('portraits.buyer.operators')} groups={operators} kind="donut" />
          <GroupPanel
            portrait={portrait}
            title={t('statistics.dimensions.method')}
            groups={business.methods}
            kind="donut"
            measure="lots"
          />
          <SeasonPanel {...portrait} />
          <BudgetPanel portrait={portrait} {...budget} />
          <GroupPanel
            portrait={portrait}
            title={t('statistics.dimensions.agency')}
            groups={summary.agencies}
            measure="lots"
          />
        </Columns>
      )}
      <RecentPanel {...portrait} />
      {calls.success && <CallsPanel portrait={portrait} calls={calls.data} />}
      <Columns>
        <WordsPanel {...portrait} />
        <ScorePanel {...portrait} />
      </Columns>
    </PortraitFrame>
  );
});
