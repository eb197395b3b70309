import { sql } from 'kysely';
import type { Condition } from './conditions';
import { isPostgres } from './dialect';
import { remembered } from './memory';
import type { Db } from './schema';
import type { NoticeSelect } from './search-index';

// SQLite's index gives its hits in order. PostgreSQL's collects them all first, so it is asked for a stretch of time
// at once: beside the pairs it holds the part that a notice's key lies in, which is 24 days long.

const KEYS_A_PART = 2 ** 42;
const PART = sql`array[cast("noticeSearch".rowid >> 42 as integer)]`;
/** A word that needs more parts is rare enough for all its hits to be collected. */
const MOST_PARTS = 32;

const partsInUse = remembered(async (db) => {
  const ends = [sql<number | null>`min("sortKey")`.as('first'), sql<number | null>`max("sortKey")`.as('last')];
  const { first, last } = await db.selectFrom('notices').select(ends).executeTakeFirstOrThrow();
  return { oldest: Math.floor((first ?? 0) / KEYS_A_PART), newest: Math.floor((last ?? 0) / KEYS_A_PART) };
});

function inParts(from: number, to: number): Condition {
  const keys = sql<boolean>`notices."sortKey" between ${from * KEYS_A_PART} and ${(to + 1) * KEYS_A_PART - 1}`;
  if (to - from >= MOST_PARTS) return keys;
  const parts = Array.from({ length: to - from + 1 }, (_, at) => from + at);
  return sql`${keys} and ${PART} && ${`{${parts}}`}::integer[]`;
}

/**
 * Hands `take` the hits of some words, a stretch of time after another, until it has taken as many as are wanted.
 * It tells how many it took, and the sum of that is the result.
 */
export async function takeInOrder(
  db: Db,
  hits: NoticeSelect,
  { wanted, direction }: { wanted: number; direction: 'asc' | 'desc' },
  take: (stretch: NoticeSelect, missing: number) => Promise<number>,
): Promise<number> {
  if (!isPostgres(db)) return take(hits, wanted);
  const { oldest, newest } = await partsInUse(db);
  const all = newest - oldest + 1;
  let taken = 0;
  for (let done = 0; done < all && taken < wanted;) {
    // The first part is seldom full, so two are asked for. After that, the hits so far tell how many it will take.
    const guess = done === 0 ? 2 : Math.ceil((1.2 * done * (wanted - taken)) / Math.max(taken, 1));
    const end = Math.min(guess > MOST_PARTS ? all : done + Math.max(guess, Math.ceil(done / 2)), all);
    const stretch =
      direction === 'asc' ? inParts(oldest + done, oldest + end - 1) : inParts(newest - end + 1, newest - done);
    taken += await take(hits.where(stretch), wanted - taken);
    done = end;
  }
  return taken;
}
