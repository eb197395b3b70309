import { sql } from 'kysely';
import { groupingOf, otherSide } from '@/lib/backend/analysis/statistics/dimensions';
import { ledgerCondition, type Reader } from '@/lib/backend/analysis/statistics/filter';
import { groupsOf, rankingOf } from '@/lib/backend/analysis/statistics/groups';
import type { Namer } from '@/lib/backend/analysis/statistics/names';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import type { Summary } from '@/lib/contract/portraits';
import type { Side } from '@/lib/domain/evaluation';

const TOP_TEN = { knownOnly: true, limit: 10 };

export async function summaryOf(context: Reader & Namer, filter: LedgerFilter, side: Side): Promise<Summary> {
  const other = otherSide(side);
  const { key, joins } = groupingOf(other, filter);
  const among = sql<string>`(select ${key} from ledger ${joins} where ${ledgerCondition(filter, context.now)}
    group by 1 having count(distinct ledger."projectId") > 1)`;
  const [totals, { top: counterparts, count: counterpartCount }, { top, count: companies }, agencies] =
    await Promise.all([
      totalsOf(context, filter),
      rankingOf(context, filter, other, TOP_TEN),
      rankingOf(context, filter, other, { ...TOP_TEN, among, order: 'lots' }),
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
