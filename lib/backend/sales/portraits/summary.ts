import { otherSide } from '@/lib/backend/analysis/statistics/dimensions';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { groupsOf, rankingOf, type GroupOptions } from '@/lib/backend/analysis/statistics/groups';
import type { Namer } from '@/lib/backend/analysis/statistics/names';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import type { Summary } from '@/lib/contract/portraits';
import type { Side } from '@/lib/domain/evaluation';

const TOP_TEN = { knownOnly: true, limit: 10 };

const withSeveralProjects: GroupOptions['among'] =
  ({ held }, tally) =>
  (_group, slot) =>
    new Set(tally.rowsOf(slot).map((row) => held.columns.project[row])).size > 1;

export async function summaryOf(context: Reader & Namer, filter: LedgerFilter, side: Side): Promise<Summary> {
  const other = otherSide(side);
  const [totals, { top: counterparts, count: counterpartCount }, { top, count: companies }, agencies] =
    await Promise.all([
      totalsOf(context, filter),
      rankingOf(context, filter, other, TOP_TEN),
      rankingOf(context, filter, other, { ...TOP_TEN, among: withSeveralProjects, order: 'lots' }),
      groupsOf(context, filter, 'agency', { ...TOP_TEN, order: 'lots' }),
    ]);
  const amountOf = (count: number): number =>
    counterparts.slice(0, count).reduce((sum, { amount }) => sum + (amount ?? 0), 0);
  const concentration =
    totals.amount && amountOf(1) > 0
      ? { first: amountOf(1) / totals.amount, firstThree: amountOf(3) / totals.amount }
      : null;
  return { totals, counterparts, counterpartCount, concentration, repeat: { companies, top }, agencies };
}
