import { sql, type Compilable, type SelectQueryBuilder } from 'kysely';
import type { Page, PageQuery } from '@/lib/contract/paging';
import { DEFAULT_PAGE_SIZE, TOTAL_CAP } from '@/lib/domain/wire';
import type { Db } from './schema';

const ONE = sql`1`.as('one');

export type Total = Pick<Page<never>, 'totalRows' | 'totalCapped'>;

/** Counts a query's rows, and stops just past the cap. */
export async function countToCap<Tables, From extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
): Promise<Total> {
  return cappedTotal((await db.executeQuery(selectCount(db, query))).rows);
}

export function selectCount<Tables, From extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
  most = TOTAL_CAP + 1,
): Compilable<{ total: number }> {
  const ones = query.clearSelect().clearOrderBy().select(ONE).limit(most);
  return { compile: () => sql<{ total: number }>`select count(*) as total from ${ones} as counted`.compile(db) };
}

export function cappedTotal(rows: { total: number }[]): Total {
  const total = rows[0]?.total ?? 0;
  return { totalRows: Math.min(total, TOTAL_CAP), totalCapped: total > TOTAL_CAP };
}

export function windowOf(paging: PageQuery): { pageNo: number; limit: number; offset: number } {
  const pageNo = paging.pageNo ?? paging.page ?? 1;
  const limit = paging.pageSize ?? paging.size ?? DEFAULT_PAGE_SIZE;
  return { pageNo, limit, offset: (pageNo - 1) * limit };
}

/** A page's own rows, with the total of them all. */
export function countedPage<Row>(paging: PageQuery, { totalRows, totalCapped }: Total, rows: Row[]): Page<Row> {
  const { pageNo, limit: pageSize } = windowOf(paging);
  return { pageNo, pageSize, totalPage: Math.ceil(totalRows / pageSize), totalRows, totalCapped, rows };
}

/** One page of a list that is already in memory. */
export function pageOfList<Row>(list: Row[], paging: PageQuery): Page<Row> {
  const { limit, offset } = windowOf(paging);
  return countedPage(paging, { totalRows: list.length, totalCapped: false }, list.slice(offset, offset + limit));
}

/** One page of an ordered query, with its total. */
export async function paginate<Tables, From extends keyof Tables, Row>(
  db: Db,
  query: SelectQueryBuilder<Tables, From, Row>,
  paging: PageQuery,
): Promise<Page<Row>> {
  const { limit: pageSize, offset } = windowOf(paging);
  const rows = await query.limit(pageSize).offset(offset).execute();
  const isWhole = offset === 0 && rows.length < pageSize;
  const total = isWhole ? cappedTotal([{ total: rows.length }]) : await countToCap(db, query);
  return countedPage(paging, total, rows as Row[]);
}

export function mapPage<From, To>(page: Page<From>, convert: (row: From) => To): Page<To> {
  return { ...page, rows: page.rows.map(convert) };
}

export function sortDirection({ sortOrder }: PageQuery, usual: 'asc' | 'desc'): 'asc' | 'desc' {
  if (!sortOrder) return usual;
  return sortOrder.startsWith('asc') ? 'asc' : 'desc';
}
