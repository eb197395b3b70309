import { sql } from 'kysely';
import type { LedgerFilter, Totals } from '@/lib/contract/ledger-query';
import type { LedgerSelect, Reader } from './filter';
import { lotsOf } from './held/lots';
import { totalsOfLots } from './held/tally';

/** The columns of `Totals`. PostgreSQL's sum of bigints is a decimal, which would arrive as text. */
export const TOTALS = [
  sql<number>`count(*)`.as('lots'),
  sql<number | null>`cast(sum(ledger.amount) as bigint)`.as('amount'),
  sql<number>`count(*) - count(ledger.amount) - count(ledger."absurdAmount")`.as('unknown'),
  sql<number>`count(ledger."absurdAmount")`.as('absurd'),
  sql<string | null>`min(ledger.day)`.as('firstDay'),
  sql<string | null>`max(ledger.day)`.as('lastDay'),
] as const;

export const NO_TOTALS: Totals = { lots: 0, amount: null, unknown: 0, absurd: 0, firstDay: null, lastDay: null };

export function totalsOfRows(rows: LedgerSelect): Promise<Totals> {
  return rows.select(TOTALS).executeTakeFirstOrThrow();
}

export async function totalsOf(reader: Reader, filter: LedgerFilter): Promise<Totals> {
  return totalsOfLots(await lotsOf(reader, filter));
}
