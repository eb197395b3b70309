import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import { lotsOf, withRows } from '@/lib/backend/analysis/statistics/held/lots';
import { totalsOfLots } from '@/lib/backend/analysis/statistics/held/tally';
import { NO_TOTALS } from '@/lib/backend/analysis/statistics/totals';
import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import type { Totals } from '@/lib/contract/ledger-query';
import type { Block } from '@/lib/contract/report-document';
import { addDays, monthsBefore } from '@/lib/domain/days';
import { fromWan } from '@/lib/domain/money';
import { chartOf, greatest, moneyText, paragraph, shareText } from '../blocks/figures';
import type { Scope } from '../scope';

const SEASON_YEARS = 3;
/** With awards in fewer months of the year, a peak shows only when notices were gathered. */
const LEAST_MONTHS = 9;
/** No market buys more than this in one month of the year: such a peak is one large import. */
const MOST_IN_A_MONTH = 0.5;
/** In 万元. */
const BOUNDS = [50, 100, 500, 1000, 5000];

/** By month of the year, over whole years, so that each month has had as many turns. */
export async function seasonBlocks(scope: Scope): Promise<Block[]> {
  const { t, market, days } = scope;
  const years = { startDate: addDays(monthsBefore(days.endDate, 12 * SEASON_YEARS), 1), endDate: days.endDate };
  const filter = { ...market, ...years };
  const known = await groupsOf(scope, filter, 'monthOfYear', { order: 'key' });
  const peak = greatest(known, 'lots');
  if (!peak || known.length < LEAST_MONTHS) {
    return [paragraph({ text: t('reports.industry.noSeason', { ...years, months: known.length }) })];
  }
  const months = Array.from({ length: 12 }, (_, at) => String(at + 1)).map(
    (month) =>
      known.find(({ key }) => Number(key) === Number(month)) ?? {
        ...{ ...NO_TOTALS, key: month, narrowing: { monthOfYear: month } },
        name: t('statistics.monthOfYear', { month }),
      },
  );
  const all = known.reduce((sum, { lots }) => sum + lots, 0);
  const values = { ...years, name: peak.name, lots: peak.lots, share: shareText(peak.lots, all) };
  return [
    paragraph(
      { text: t('reports.industry.peak', values) },
      peak.lots > all * MOST_IN_A_MONTH ? { text: t('reports.industry.lopsided') } : undefined,
    ),
    ...chartOf({ ...scope, filter, measure: 'lots' }, 'bar', t('reports.industry.season'), months),
  ];
}

export async function dealBlocks(scope: Scope, { lots, unknown, absurd, amount }: Totals): Promise<Block[]> {
  const { t } = scope;
  const known = lots - unknown - absurd;
  if (amount === null) return [paragraph({ text: t('reports.industry.noAmounts') })];
  const priced = await lotsOf(scope, { ...scope.filter, amounts: 'known' });
  const { amount: amounts } = priced.held.columns;
  const byBand = [0, ...BOUNDS].map((): number[] => []);
  const limits = [...BOUNDS.map(fromWan), Infinity];
  for (const row of priced.rows) byBand[limits.findIndex((limit) => (amounts[row] ?? 0) < limit)]?.push(row);
  const smallestFirst = (a: number, b: number): number => (amounts[a] ?? 0) - (amounts[b] ?? 0);
  const middle = pageInOrder(priced.rows, smallestFirst, Math.floor((known - 1) / 2), 2 - (known % 2));
  const bands = [undefined, ...BOUNDS].map((from, at) => {
    const below = BOUNDS[at];
    const name = t(`reports.industry.bands.${from ? (below ? 'between' : 'from') : 'below'}`, {
      from: from ?? 0,
      below: below ?? 0,
    });
    const narrowing = { ...(from && { fromAmount: String(from) }), ...(below && { belowAmount: String(below) }) };
    return { ...totalsOfLots(withRows(priced, new Int32Array(byBand[at] ?? []))), key: name, name, narrowing };
  });
  const median = middle.reduce((sum, row) => sum + (amounts[row] ?? 0), 0) / Math.max(middle.length, 1);
  const [commonest, richest] = [greatest(bands, 'lots'), greatest(bands, 'amount')];
  return [
    paragraph(
      {
        text: t('reports.industry.typical', {
          known,
          median: moneyText(t, median),
          mean: moneyText(t, amount / known),
        }),
      },
      commonest && {
        text: t('reports.industry.commonest', { name: commonest.name, share: shareText(commonest.lots, known) }),
      },
      richest && {
        text: t('reports.industry.richest', { name: richest.name, share: shareText(richest.amount, amount) }),
      },
    ),
    ...chartOf({ ...scope, measure: 'lots' }, 'bar', t('reports.industry.deals'), bands),
  ];
}
