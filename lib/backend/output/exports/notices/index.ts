import { countExactly } from '@/lib/backend/output/exports/count';
import { listExport } from '@/lib/backend/output/exports/list-export';
import { findNotices, type Found } from '@/lib/backend/sales/search/filters';
import { inOrder } from '@/lib/backend/sales/search/order';
import type { OrderContext, Wanted } from '@/lib/backend/output/orders/maker';
import { rankingFor } from '@/lib/backend/sales/search/fit';
import { searcherOf } from '@/lib/backend/sales/search/searcher';
import { sortDirection } from '@/lib/backend/platform/store/paging';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { noticeQuery, type NoticeQuery } from '@/lib/contract/notice-query';
import { TOTAL_CAP } from '@/lib/domain/wire';
import { noticeColumns } from './columns';
import { SumCounter } from './counted';
import { loadNotices } from './load';

const KEYS_A_STEP = 5000;
const PART = 250;

async function find({ query, ids }: Wanted<NoticeQuery>, context: OrderContext): Promise<Found> {
  const found = await findNotices(searcherOf(context), query);
  return ids ? { ...found, query: found.query.where('notices.id', 'in', ids) } : found;
}

/** By time, each step goes on from the last key, so memory stays flat and arrivals cannot shift the rows. */
async function* keysByTime({ query, key }: Found, direction: 'asc' | 'desc'): AsyncGenerator<number[]> {
  const ordered = query.select(key.as('key')).orderBy(key, direction).limit(KEYS_A_STEP);
  for (let step = ordered; ;) {
    const keys = (await step.execute()).map((row) => row.key);
    const last = keys.at(-1);
    if (last === undefined) return;
    yield keys;
    step = ordered.where(key, direction === 'asc' ? '>' : '<', last);
  }
}

async function* keysInOrder(wanted: Wanted<NoticeQuery>, context: OrderContext): AsyncGenerator<number[]> {
  const { query } = wanted;
  const found = await find(wanted, context);
  if ((query.sortField ?? 'publishedAt') === 'publishedAt')
    return yield* keysByTime(found, sortDirection(query, 'desc'));
  // Ordering by fit leaves out all but the newest, so a larger result goes by time.
  if (query.sortField === 'fit' && (await countExactly(context.db, found.query)) > TOTAL_CAP) {
    return yield* keysByTime(found, 'desc');
  }
  // No index holds the other orders, so they are sorted once.
  const ordered = inOrder(found, query, await rankingFor(searcherOf(context)), context.now);
  yield (await ordered.select(found.key.as('key')).execute()).map(({ key }) => key);
}

export const noticeExport = listExport({
  query: noticeQuery,
  subject: ({ keyword }) => keyword,
  columns: noticeColumns,
  count: async (wanted, context) => countExactly(context.db, (await find(wanted, context)).query),
  async *parts(wanted, context) {
    const counter = new SumCounter();
    for await (const keys of keysInOrder(wanted, context)) {
      for (const part of inSlices(keys, PART)) {
        const notices = await loadNotices(context, part, wanted.columns);
        const sums = await counter.count(context.db, notices);
        yield notices.map((notice, at) => Object.assign(notice, sums[at]));
      }
    }
  },
});
