import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { Chips } from '@/components/ui/chips';
import { KeepUp } from '@/components/ui/company/keep-up';
import { CompanyTabs } from '@/components/ui/company/tabs';
import { Empty } from '@/components/ui/empty';
import { TotalsLine } from '@/components/ui/ledger/totals-line';
import { Page } from '@/components/ui/page/page';
import { Panel } from '@/components/ui/panel';
import { Tiles } from '@/components/ui/tiles';
import { portraitAddress } from '@/lib/domain/company-addresses';
import { marketNameOf, MARKETS } from '@/lib/web/market';
import { headlineOf } from './headline';
import { hasEnoughToChart, type Portrait } from './load';

function Choices(portrait: Portrait): ReactNode {
  const { t, side, company, choices, years, measure, summary } = portrait;
  const { period, year } = choices;
  const to = (changes: object): string => portraitAddress(side, company, { ...choices, ...changes });
  const periods = [
    { label: t('portraits.allTime'), href: to({ period: '', year: '' }), current: !period && !year },
    { label: t('search.periods.year'), href: to({ period: 'year', year: '' }), current: period === 'year' },
    ...years.map((each) => ({ label: each, href: to({ period: '', year: each }), current: year === String(each) })),
  ];
  const measures = (['amount', 'lots'] as const).map((each) => ({
    ...{ label: t(`portraits.by.${each}`), href: to({ measure: each }) },
    current: measure === each,
  }));
  const reach = (['own', 'branches'] as const).map((each) => ({
    ...{ label: t(`portraits.reach.${each}`), href: to({ branches: each === 'own' ? '' : true }) },
    current: (choices.branches === 'true') === (each === 'branches'),
  }));
  const markets = (['ict', 'all'] as const).map((each) => ({
    ...{ label: t(`market.${each}`), href: to(MARKETS[each]) },
    current: marketNameOf(choices) === each,
  }));
  return (
    <Box
      className="no-print"
      sx={{ display: 'flex', flexWrap: 'wrap', gap: '8px 28px', '&:empty': { display: 'none' } }}
    >
      <Chips label={t('market.label')} chips={markets} />
      {years.length > 0 && <Chips label={t('statistics.period')} chips={periods} />}
      {company.branches.length > 0 && <Chips label={t('statistics.branches')} chips={reach} />}
      {hasEnoughToChart(portrait) && summary.totals.amount !== null && (
        <Chips label={t('portraits.by.label')} chips={measures} />
      )}
    </Box>
  );
}

interface FrameProps {
  portrait: Portrait;
  actions?: ReactNode;
  /** Stands where the figures would, for a company with no awards. */
  instead?: ReactNode;
  children: ReactNode;
}

/** The head that both portraits have: the name, the choice of period, and the headline figures. */
export function PortraitFrame({ portrait, actions, instead, children }: FrameProps): ReactNode {
  const { t, side, company, summary, filter, years } = portrait;
  const otherwise = marketNameOf(portrait.market) === 'all' ? 'otherPeriod' : 'otherMarket';
  const hint = years.length > 0 ? otherwise : company.branches.length > 0 ? 'tryBranches' : 'onlyResults';
  return (
    <Page
      title={company.name}
      description={company.placeName}
      actions={
        <>
          {actions}
          <KeepUp company={company} />
        </>
      }
      extra={<CompanyTabs company={company} current={side} />}
    >
      <Choices {...portrait} />
      {instead || (
        <Panel>
          {summary.totals.lots === 0 ? (
            <Empty title={t(`portraits.${side}.none`)} hint={t(`portraits.${hint}`)} />
          ) : (
            <Box sx={{ display: 'grid', gap: 1.5, fontSize: 13 }}>
              <Tiles tiles={headlineOf(portrait)} />
              <TotalsLine totals={summary.totals} filter={filter} />
            </Box>
          )}
        </Panel>
      )}
      {children}
    </Page>
  );
}
