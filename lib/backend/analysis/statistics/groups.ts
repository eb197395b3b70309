import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import type { Dimension, Group, LedgerFilter, Measure, Totals } from '@/lib/contract/ledger-query';
import type { Reader } from './filter';
import { groupingOf, lotsOf, type Lots } from './held/lots';
import { Tally } from './held/tally';
import { namesOf, type Namer } from './names';

export interface GroupOptions {
  /** The greatest amount first, unless given. `key` suits periods. */
  order?: Measure | 'key';
  ascending?: boolean;
  limit?: number;
  offset?: number;
  /** Leaves out the group of the rows for which the dimension is not known. */
  knownOnly?: boolean;
  /** Gives a test of the only groups that are wanted. A party's group is its number in the directory. */
  among?: (lots: Lots, tally: Tally) => (group: number, slot: number) => boolean;
}

/** The part of the filter that picks one key's rows. */
const FIELDS: Record<Dimension, keyof LedgerFilter> = {
  buyer: 'buyerId',
  winner: 'winnerId',
  agency: 'agencyId',
  operator: 'operatorId',
  province: 'place',
  city: 'place',
  county: 'place',
  industry: 'industry',
  method: 'method',
  productLine: 'keyCode',
  year: 'year',
  month: 'month',
  monthOfYear: 'monthOfYear',
};

/** What is not known comes last, whichever the direction. */
function orderOf(tally: Tally, { order = 'amount', ascending }: GroupOptions): (a: number, b: number) => number {
  const { lots, known, amount, group } = tally;
  const sign = ascending ? -1 : 1;
  const byKey = (a: number, b: number): number => Number(!group[a]) - Number(!group[b]) || tally.compareKeys(a, b);
  const byLots = (a: number, b: number): number => (lots[b] ?? 0) - (lots[a] ?? 0);
  const byKnown = (a: number, b: number): number => Number(!known[a]) - Number(!known[b]);
  const byAmount = (a: number, b: number): number => (amount[b] ?? 0) - (amount[a] ?? 0);
  if (order === 'key') return byKey;
  if (order === 'lots') return (a, b) => sign * byLots(a, b) || byKnown(a, b) || byAmount(a, b) || byKey(a, b);
  return (a, b) => byKnown(a, b) || sign * byAmount(a, b) || byLots(a, b) || byKey(a, b);
}

export interface Ranking {
  top: Group[];
  /** Of all the groups, whatever the limit. */
  count: number;
}

/** The totals of one page of a filter's groups, and how many groups there are. */
export async function rankedRows(
  context: Reader,
  filter: LedgerFilter,
  by: Dimension,
  options: GroupOptions,
): Promise<{ rows: (Totals & { key: string | null })[]; count: number }> {
  const lots = await lotsOf(context, filter);
  const tally = new Tally(lots, groupingOf(lots, by, filter.branches));
  const isAmong = options.among?.(lots, tally);
  const slots = tally.slotsWhere(
    (group, slot) => (group > 0 || !options.knownOnly) && (!isAmong || isAmong(group, slot)),
  );
  const page = pageInOrder(slots, orderOf(tally, options), options.offset, options.limit);
  const rows = page.map((slot) => ({ key: tally.keyOf(slot), ...tally.totalsOf(slot) }));
  return { rows, count: slots.length };
}

/** The same with their names. A row is in one group. */
export async function rankingOf(
  context: Reader & Namer,
  filter: LedgerFilter,
  by: Dimension,
  options: GroupOptions,
): Promise<Ranking> {
  const { rows, count } = await rankedRows(context, filter, by, options);
  const nameOf = await namesOf(
    context,
    by,
    rows.flatMap(({ key }) => key ?? []),
  );
  const unnamed = context.t(
    by === 'operator' || by === 'productLine' ? `statistics.none.${by}` : 'statistics.notKnown',
  );
  const top = rows.map((row) => ({
    name: row.key === null ? unnamed : nameOf(row.key),
    narrowing: row.key === null ? { lacks: [...(filter.lacks ?? []), by] } : { [FIELDS[by]]: row.key },
    ...row,
  }));
  return { top, count };
}

export async function groupsOf(
  context: Reader & Namer,
  filter: LedgerFilter,
  by: Dimension,
  options: GroupOptions = {},
): Promise<Group[]> {
  return (await rankingOf(context, filter, by, options)).top;
}
