import { sql } from 'kysely';

/** Adds up rows of `ledgerMonths`. PostgreSQL's sum of bigints is a decimal, which would arrive as text. */
export const MONTH_SUMS = (['lots', 'amount', 'unknown', 'absurd'] as const).map((column) =>
  sql<number>`cast(sum(${sql.ref(column)}) as bigint)`.as(column),
);
