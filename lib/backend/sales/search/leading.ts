import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { NoticeSelect } from '@/lib/backend/platform/store/search-index';
import { takeInOrder } from '@/lib/backend/platform/store/search-parts';
import { sortDirection, type Total } from '@/lib/backend/platform/store/paging';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import { isAhead } from '@/lib/backend/records/notices/conditions';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { Instant } from '@/lib/domain/time';
import type { Found } from './filters';

// Ways to the first rows of an order that read little more than those rows. `inOrder` says what the order is.

/** With this many candidates for each row, a word that is in a thirtieth of the notices fills the page. */
const CANDIDATES_A_ROW = 50;
const MOST_CANDIDATES = 5000;

/** The keys of a query's first rows. Users with the same standing filter share them. */
export async function keysOf(
  db: Db,
  { key, standing }: Found,
  query: NoticeSelect,
  limit: number,
  offset = 0,
): Promise<number[]> {
  const keys = query.select(key.as('sortKey')).limit(limit).offset(offset);
  return (await (standing ? rememberedRows(db, keys) : keys.execute())).map(({ sortKey }) => sortKey);
}

/** By the time of publication, of a search for words. */
export async function firstByTime(db: Db, found: Found, direction: 'asc' | 'desc', wanted: number): Promise<number[]> {
  let keys: number[] = [];
  await takeInOrder(db, { wanted, direction, keys: found.keys }, async (stretch, missing) => {
    // The sum keeps the planner from walking a sparse stretch key by key.
    const order = stretch?.isSparse ? sql`${found.key} + 0` : found.key;
    const more = await keysOf(db, found, found.within(stretch).folded.orderBy(order, direction), missing);
    keys = keys.concat(more);
    return more.length;
  });
  return keys;
}

/** The order by amount or deadline, cut into stretches that each follow an index. */
function stretchesOf({ query, key }: Found, input: NoticeQuery, now: Instant): NoticeSelect[] {
  const column = input.sortField === 'amount' ? 'notices.amount' : 'notices.bidDeadline';
  const known = query.where(column, 'is not', null);
  const ahead = isAhead('bidDeadline', now);
  const stretches =
    input.sortField === 'amount'
      ? [known.orderBy(column, sortDirection(input, 'desc'))]
      : [
          known.where(ahead).orderBy(column, sortDirection(input, 'asc')),
          known.where(sql<boolean>`not ${ahead}`).orderBy(column, 'desc'),
        ];
  return [...stretches, query.where(column, 'is', null)].map((stretch) => stretch.orderBy(key, 'desc'));
}

/** By amount or deadline, of a search without words. */
async function firstByValue(db: Db, found: Found, input: NoticeQuery, now: Instant, wanted: number): Promise<number[]> {
  let keys: number[] = [];
  for (const stretch of stretchesOf(found, input, now)) {
    if (keys.length < wanted) keys = keys.concat(await keysOf(db, found, stretch, wanted - keys.length));
  }
  return keys;
}

/** The same for common words: they are looked for in the first rows that the rest of the filter gives. Null if too few hold them. */
async function firstHoldingWords(
  db: Db,
  found: Found,
  input: NoticeQuery,
  now: Instant,
  wanted: number,
): Promise<number[] | null> {
  const wordless = await found.withoutWords();
  const most = Math.min(wanted * CANDIDATES_A_ROW, MOST_CANDIDATES);
  const candidates = await firstByValue(db, wordless, input, now, most);
  const keys: number[] = [];
  for (const some of inSlices(candidates, wanted * 5)) {
    const holding = new Set(await keysOf(db, found, found.query.where(found.key, 'in', some), some.length));
    keys.push(...some.filter((key) => holding.has(key)));
    if (keys.length >= wanted) return keys.slice(0, wanted);
  }
  return null;
}

/** Gives so many first keys, or null where the plain order is as quick. */
export type Leading = (wanted: number, counting: Promise<Total>) => Promise<number[] | null>;

export function leadingKeys(db: Db, found: Found, input: NoticeQuery, now: Instant): Leading {
  const hasWords = found.terms.groups.length > 0;
  return async (wanted, counting) => {
    if (input.sortField !== 'amount' && input.sortField !== 'bidDeadline') {
      return hasWords ? firstByTime(db, found, sortDirection(input, 'desc'), wanted) : null;
    }
    if (!(await counting).totalCapped) return null;
    return (hasWords ? firstHoldingWords : firstByValue)(db, found, input, now, wanted);
  };
}

export function withStraysLast(leading: Leading, strays: number[]): Leading {
  if (strays.length === 0) return leading;
  return async (wanted, counting) => {
    const keys = (await leading(wanted + strays.length, counting))?.filter((key) => !strays.includes(key));
    return keys && keys.length >= wanted ? keys.slice(0, wanted) : null;
  };
}
