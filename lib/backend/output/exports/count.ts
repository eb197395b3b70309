import { sql, type SelectQueryBuilder } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';

/** A list stops counting at its cap. An export never does. */
export async function countExactly<Tables, From extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
): Promise<number> {
  const ones = query
    .clearSelect()
    .clearOrderBy()
    .select(sql`1`.as('one'));
  const { rows } = await sql<{ total: number }>`select count(*) as total from ${ones} as counted`.execute(db);
  return rows[0]?.total ?? 0;
}
