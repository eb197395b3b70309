import { sql } from 'kysely';
import { selectLedger, type Reader } from '@/lib/backend/analysis/statistics/filter';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import type { AgainstBudget } from '@/lib/contract/portraits';

export async function againstBudget(reader: Reader, filter: LedgerFilter): Promise<AgainstBudget> {
  const months = await selectLedger(reader, { ...filter, amounts: 'budgeted' })
    .select([
      sql<string>`substr(ledger.day, 1, 7)`.as('month'),
      sql<number>`count(*)`.as('lots'),
      sql<number>`cast(sum(ledger.budget) as bigint)`.as('budget'),
      sql<number>`cast(sum(ledger.amount) as bigint)`.as('amount'),
    ])
    .groupBy(sql`1`)
    .orderBy('month')
    .execute();
  const sum = (name: 'lots' | 'budget' | 'amount'): number => months.reduce((total, month) => total + month[name], 0);
  return {
    months,
    all: months.length > 0 ? { lots: sum('lots'), budget: sum('budget'), amount: sum('amount') } : null,
  };
}
