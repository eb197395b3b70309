import { rankingOf, type GroupOptions, type Ranking } from '@/lib/backend/analysis/statistics/groups';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import { lotsOf } from '@/lib/backend/analysis/statistics/held/lots';
import { totalsOfLots } from '@/lib/backend/analysis/statistics/held/tally';
import type { Totals } from '@/lib/contract/ledger-query';
import type { Block, Words } from '@/lib/contract/report-document';
import { addDays } from '@/lib/domain/days';
import type { Side } from '@/lib/domain/evaluation';
import { addUp } from '../blocks/trend';
import { paragraph, percentText, shareText } from '../blocks/figures';
import { companyTable, TOP } from '../blocks/rankings';
import type { Scope } from '../scope';

const LEADERS = 4;
/** With fewer lots, any market looks concentrated. */
const LEAST_LOTS = 20;

export function playerBlocks(scope: Scope, side: Side, { top, count }: Ranking, totals: Totals): Block[] {
  const { t, measure } = scope;
  const [first] = top;
  if (!first) return [paragraph({ text: t(`reports.industry.nobody.${side}`) })];
  const of = t(`reports.measuresInText.${measure}`);
  const values = { count, of, name: first.name, share: shareText(first[measure], totals[measure]) };
  const lead = {
    text: t(first[measure] === null ? `reports.industry.count.${side}` : `reports.industry.lead.${side}`, values),
  };
  return [paragraph(lead), ...companyTable(scope, side, top, totals)];
}

export async function concentrationBlocks(scope: Scope, { top }: Ranking, totals: Totals): Promise<Block[]> {
  const { t, filter, measure } = scope;
  const nameless = await totalsOf(scope, { ...filter, lacks: ['winner'] });
  const named = (totals[measure] ?? 0) - (nameless[measure] ?? 0);
  if (named <= 0 || top.length <= LEADERS || totals.lots - nameless.lots < LEAST_LOTS) {
    return [paragraph({ text: t('reports.industry.tooFew') })];
  }
  const partOf = (count: number): number => (addUp(top.slice(0, count))[measure] ?? 0) / named;
  const leaders = partOf(LEADERS);
  const verdict = leaders >= 0.6 ? 'high' : leaders >= 0.3 ? 'middle' : 'low';
  const shares = { four: percentText(leaders), count: top.length, ten: percentText(partOf(TOP)) };
  const sentences: Words[] = [
    { text: t('reports.industry.leaders', { ...shares, of: t(`reports.measuresInText.${measure}`) }) },
    { text: t(`reports.industry.verdicts.${verdict}`) },
  ];
  return [paragraph(...sentences)];
}

/** Suppliers with no earlier award in this market. Without earlier data, all would look new. */
export async function entrantBlocks(scope: Scope, totals: Totals): Promise<Block[]> {
  const { t, market, days, filter, measure } = scope;
  const earlier = await lotsOf(scope, { ...market, endDate: addDays(days.startDate, -1) });
  const before = totalsOfLots(earlier);
  if (before.lots < totals.lots / 2) {
    return [paragraph({ text: t('reports.industry.noHistory', { lots: before.lots }) })];
  }
  const among: GroupOptions['among'] = ({ directory }) => {
    const [{ mains }, { rows }, { winner }] = [directory.families, earlier, earlier.held.columns];
    const hasWon = new Uint8Array(mains.length);
    for (let at = 0; at < rows.length; at++) hasWon[mains[winner[rows[at] ?? 0] ?? 0] ?? 0] = 1;
    return (company) => !hasWon[company];
  };
  const { top, count } = await rankingOf(scope, filter, 'winner', {
    among,
    knownOnly: true,
    order: measure,
    limit: TOP,
  });
  const text = t(count > 0 ? 'reports.industry.newcomers' : 'reports.industry.noNewcomers', {
    count,
    since: before.firstDay ?? '',
  });
  return [paragraph({ text }), ...companyTable(scope, 'winner', top, totals)];
}
