import { sql } from 'kysely';
import type { Condition } from './conditions';
import { isPostgres } from './dialect';
import { remembered } from './memory';
import type { Db } from './schema';

// SQLite's index gives its hits in order. PostgreSQL's collects them all first, so it is asked for a stretch of time
// at once: beside the pairs it holds the part that a notice's key lies in, which is 24 days long.

const KEYS_A_PART = 2 ** 42;
const PART = sql`array[cast("noticeSearch".rowid >> 42 as integer)]`;
/** When it would take more parts than this, all that are left are one stretch. */
const MOST_PARTS = 32;
/** And when a part gives fewer hits than this. */
const FEW_HITS = 100;

const partsInUse = remembered(async (db) => {
  const ends = [sql<number | null>`min("sortKey")`.as('first'), sql<number | null>`max("sortKey")`.as('last')];
  const { first, last } = await db.selectFrom('notices').select(ends).executeTakeFirstOrThrow();
  return { oldest: Math.floor((first ?? 0) / KEYS_A_PART), newest: Math.floor((last ?? 0) / KEYS_A_PART) };
});

export interface Stretch {
  condition: Condition;
  /** Few of its notices are wanted, so the planner does best to choose where to start: the words, or the filter. */
  isSparse: boolean;
}

function stretchOf(from: number, to: number, isSparse: boolean): Stretch {
  if (isSparse) return { isSparse, condition: sql`"noticeSearch".rowid >> 42 between ${from} and ${to}` };
  const parts = Array.from({ length: to - from + 1 }, (_, at) => from + at);
  return { isSparse, condition: sql`${PART} && ${`{${parts}}`}::integer[]` };
}

/** The lowest and the highest key that a search allows. */
export type KeyRange = [first: number, last: number];

/**
 * Hands `take` one stretch of time after another, until it has taken as many hits as are wanted.
 * It tells how many it took, and the sum of that is the result. On SQLite all time is one stretch, which needs no name.
 */
export async function takeInOrder(
  db: Db,
  { wanted, keys, direction }: { wanted: number; keys: KeyRange; direction?: 'asc' | 'desc' },
  take: (stretch: Stretch | undefined, missing: number) => Promise<number>,
): Promise<number> {
  if (!isPostgres(db)) return take(undefined, wanted);
  const inUse = await partsInUse(db);
  const oldest = Math.max(inUse.oldest, Math.floor(keys[0] / KEYS_A_PART));
  const newest = Math.min(inUse.newest, Math.floor(keys[1] / KEYS_A_PART));
  const all = newest - oldest + 1;
  let taken = 0;
  for (let done = 0; done < all && taken < wanted;) {
    // The first part is seldom full, so two are asked for. After that, the hits so far tell how many it will take.
    const guess = done === 0 ? 2 : Math.ceil((done * (wanted - taken)) / Math.max(taken, 1));
    const isSparse = guess > MOST_PARTS || taken < FEW_HITS * done;
    const end = Math.min(isSparse ? all : done + Math.max(guess, Math.ceil(done / 2)), all);
    const [from, to] = direction === 'asc' ? [oldest + done, oldest + end - 1] : [newest - end + 1, newest - done];
    taken += await take(stretchOf(from, to, isSparse), wanted - taken);
    done = end;
  }
  return taken;
}
