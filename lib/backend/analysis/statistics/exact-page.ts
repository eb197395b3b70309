import { sql, type RawBuilder } from 'kysely';
import { countedPage } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Page, PageQuery } from '@/lib/contract/paging';

/** A page whose total is never capped, because a figure must equal it. */
export function exactPage<Row>(query: PageQuery, totalRows: number, rows: Row[]): Page<Row> {
  return countedPage(query, { totalRows, totalCapped: false }, rows);
}

/** The rows of a named subquery that an `order by … limit …` picks, and the number of them all, in one pass. */
export async function pickAndCount<Row>(
  db: Db,
  source: RawBuilder<unknown>,
  picking: RawBuilder<unknown>,
  offset = 0,
): Promise<{ rows: Row[]; count: number }> {
  const { rows } = await sql<Row & { total: number }>`with counted as materialized (select * from ${source})
    select *, (select count(*) from counted) as total from counted ${picking}`.execute(db);
  // A page past the end has no row to carry the total.
  const counting = sql<{ total: number }>`select count(*) as total from ${source}`;
  const [first] = rows.length === 0 && offset > 0 ? (await counting.execute(db)).rows : rows;
  return { rows: rows.map(({ total, ...row }) => row as Row), count: first?.total ?? 0 };
}
