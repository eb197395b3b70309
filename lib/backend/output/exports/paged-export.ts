import type { Maker, OrderContext, Wanted } from '@/lib/backend/output/orders/maker';
import { fromSnapshot } from '@/lib/backend/platform/store/snapshot';
import type { PageQuery } from '@/lib/contract/paging';
import { listExport, type ListExport } from './list-export';

interface PagedExport<Query, Row> extends Omit<ListExport<Query, Row>, 'parts' | 'count'> {
  /** The function behind the list's own call. */
  page(query: Query, context: OrderContext): Promise<{ rows: Row[]; totalRows: number }>;
  /** Needed where the page's total is capped. */
  count?(query: Query, context: OrderContext): Promise<number>;
}

const PAGE_SIZE = 2000;

/** Makes a list exportable by reading its own pages, so the file holds what the list shows, in its order. */
export function pagedExport<Query extends PageQuery, Row extends { id: string }>({
  page,
  count,
  ...list
}: PagedExport<Query, Row>): Maker<Query> {
  async function* parts({ query, ids }: Wanted<Query>, context: OrderContext): AsyncGenerator<Row[]> {
    let missing = ids?.length ?? Infinity;
    for (let pageNo = 1; missing > 0; pageNo++) {
      const { rows } = await page({ ...query, pageNo, pageSize: PAGE_SIZE }, context);
      const wanted = rows.filter(({ id }) => ids?.includes(id) ?? true);
      yield wanted;
      if (rows.length === 0) return;
      missing -= wanted.length;
    }
  }
  return listExport({
    ...list,
    // A row that came or went between two pages would shift the rest, and another would be doubled or missed.
    parts: (wanted, context) => fromSnapshot(context.db, (db) => parts(wanted, { ...context, db })),
    async count({ query, ids }, context) {
      if (ids) return new Set(ids).size;
      return count?.(query, context) ?? (await page({ ...query, pageNo: 1, pageSize: 1 }, context)).totalRows;
    },
  });
}
