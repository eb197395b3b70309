import { groupsOf, type Ranking } from '@/lib/backend/analysis/statistics/groups';
import type { Dimension, Totals } from '@/lib/contract/ledger-query';
import type { Block, ReportDocument, ReportSection } from '@/lib/contract/report-document';
import type { ReportQuery } from '@/lib/contract/reports';
import { tenderDetailAddress } from '@/lib/domain/company-addresses';
import { SIDES, type Side } from '@/lib/domain/evaluation';
import { toQuery } from '@/lib/domain/route';
import { coverageSection, sampleWarning } from '../blocks/coverage';
import { aside, chartOf, countText, moneyTile } from '../blocks/figures';
import { emptySection } from '../blocks/nothing';
import { companyTable, largestLots, TOP, topOfBoth } from '../blocks/rankings';
import { compare, totalBlocks } from '../blocks/totals';
import { stepsOf, trendOf } from '../blocks/trend';
import { documentOf, scopeOf, type Scope, type Reporter } from '../scope';

function headline(scope: Scope, { lots, amount }: Totals, ranked: Record<Side, Ranking>): Block {
  const { t, filter } = scope;
  const href = tenderDetailAddress(filter);
  const companies = SIDES.map((side) => ({
    label: t(`statistics.dimensions.${side}`),
    value: countText(ranked[side].count),
    unit: t('reports.companies'),
    href: (side === 'buyer' ? '/purchaser' : '/tenderer') + toQuery(filter),
  }));
  const totals = [
    { label: t('statistics.measures.lots'), value: countText(lots), unit: t('statistics.units.lots'), href },
    { label: t('statistics.measures.amount'), ...moneyTile(t, amount), href },
  ];
  return { kind: 'tiles', tiles: [...totals, ...companies] };
}

/** One level below the region that was chosen. */
function placesIn({ market: { region = [] } }: Scope): Dimension {
  if (region.length === 0) return 'province';
  return region.some((code) => code.length === 2) ? 'city' : 'county';
}

async function breakdown(scope: Scope, by: Dimension): Promise<ReportSection> {
  const heading = scope.t('reports.data.by', { name: scope.t(`statistics.dimensions.${by}`) });
  const groups = await groupsOf(scope, scope.filter, by, { order: scope.measure, limit: TOP });
  const saysNothing = groups.every(({ key }) => key === null);
  return {
    id: by,
    heading,
    half: true,
    blocks: saysNothing ? [] : chartOf(scope, 'ranking', heading, groups),
  };
}

export async function dataReport(context: Reporter, query: ReportQuery): Promise<ReportDocument> {
  const asked = scopeOf(context, query);
  const { t, filter } = asked;
  const title = t('reports.data.title');
  const comparison = await compare(asked);
  const { current } = comparison;
  const scope: Scope = current.amount === null ? { ...asked, measure: 'lots' } : asked;
  if (current.lots === 0) return documentOf(scope, title, [await emptySection(scope, '/dataReport')]);

  const ranked = await topOfBoth(scope);
  const section = async (
    id: 'totals' | 'trend' | 'lots',
    blocks: (heading: string) => Promise<Block[]>,
  ): Promise<ReportSection> => ({
    id,
    heading: t(`reports.data.${id}`),
    blocks: await blocks(t(`reports.data.${id}`)),
  });
  const sections = await Promise.all([
    section('totals', async () => [
      ...(await sampleWarning(scope)),
      headline(scope, current, ranked),
      ...totalBlocks(scope, comparison),
    ]),
    section('trend', async (heading) => chartOf(scope, 'bar', heading, await trendOf(scope, stepsOf(scope.days)))),
    ...SIDES.map((side) => ({
      ...{ id: side, heading: t(`reports.top.${side}`), half: true },
      blocks: companyTable(scope, side, ranked[side].top, current),
    })),
    ...([placesIn(scope), 'industry', 'productLine', 'method'] as const).map((by) => breakdown(scope, by)),
    section('lots', async (heading) => [
      ...(await largestLots(scope, heading)),
      aside(t('reports.data.allLots', { lots: current.lots }), tenderDetailAddress(filter)),
    ]),
    coverageSection(scope, current),
  ]);
  return documentOf(scope, title, sections);
}
