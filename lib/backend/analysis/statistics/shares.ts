import { sql } from 'kysely';
import type { Shares } from '@/lib/contract/decision';
import type { LedgerSelect } from './filter';
import { STATE } from './held/ledger';
import type { Lots } from './held/lots';

const LEAST_FOR_MEDIAN = 5;
const LEAST_FOR_RANGE = 20;
const LATEST_COUNTED = 2000;
/** Prices crowd just under the budget and trail far below it, so the narrowest four fifths lie off centre. */
const RANGE = { low: 0.15, high: 0.95 };

export const HAS_BOTH_SUMS = sql<boolean>`ledger.budget is not null and ledger.amount is not null`;

/** What awards came to, as shares of their budgets. */
export function sharesOf(awards: { amount: number; budget: number }[]): Shares {
  const sorted = awards.map(({ amount, budget }) => amount / budget).sort((a, b) => a - b);
  const count = sorted.length;
  function quantile(part: number, least: number): number | null {
    const place = Math.min(Math.max(part * (count + 1) - 1, 0), count - 1);
    const [below = 0, above = 0] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
    return count < least ? null : below + (above - below) * (place % 1);
  }
  return {
    count,
    median: quantile(0.5, LEAST_FOR_MEDIAN),
    low: quantile(RANGE.low, LEAST_FOR_RANGE),
    high: quantile(RANGE.high, LEAST_FOR_RANGE),
  };
}

/** The same, of the latest of these rows that state both sums. */
export async function sharesOfRows(rows: LedgerSelect): Promise<Shares> {
  const awards = await rows
    .select(['ledger.amount', 'ledger.budget'])
    .where(HAS_BOTH_SUMS)
    .orderBy('ledger.day', 'desc')
    .limit(LATEST_COUNTED)
    .$castTo<{ amount: number; budget: number }>()
    .execute();
  return sharesOf(awards);
}

export function sharesOfLots({ rows, held }: Lots): Shares {
  const { state, amount, budget } = held.columns;
  const awards: { amount: number; budget: number }[] = [];
  for (let at = rows.length - 1; at >= 0 && awards.length < LATEST_COUNTED; at--) {
    const row = rows[at] ?? 0;
    if ((state[row] ?? 0) & STATE.budgeted) awards.push({ amount: amount[row] ?? 0, budget: budget[row] ?? 0 });
  }
  return sharesOf(awards);
}
