import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { groupingOf, lotsOf } from '@/lib/backend/analysis/statistics/held/lots';
import { Tally } from '@/lib/backend/analysis/statistics/held/tally';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import type { AgainstBudget } from '@/lib/contract/portraits';

export async function againstBudget(reader: Reader, filter: LedgerFilter): Promise<AgainstBudget> {
  const lots = await lotsOf(reader, { ...filter, amounts: 'budgeted' });
  const tally = new Tally(lots, groupingOf(lots, 'month'));
  const months = Array.from({ length: tally.size }, (_, slot) => ({
    month: tally.keyOf(slot) ?? '',
    lots: tally.lots[slot] ?? 0,
    budget: tally.rowsOf(slot).reduce((total, row) => total + (lots.held.columns.budget[row] ?? 0), 0),
    amount: tally.amount[slot] ?? 0,
  }));
  const sum = (name: 'lots' | 'budget' | 'amount'): number => months.reduce((total, month) => total + month[name], 0);
  return {
    months,
    all: months.length > 0 ? { lots: sum('lots'), budget: sum('budget'), amount: sum('amount') } : null,
  };
}
