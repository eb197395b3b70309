import { sql } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { formsOf, type Clues } from '@/lib/backend/records/linking/clues';
import { hashKey, keysOf } from '@/lib/backend/records/linking/clues/keys';
import { keysOfNotices } from '@/lib/backend/records/notices/sort-key';
import { insertMany } from '@/lib/backend/platform/store/insert-many';
import { numberList } from '@/lib/backend/platform/store/dialect';

/** A name or number that this many notices have tells nothing, and links none of them. This bounds the work. */
const MOST_HOLDERS = 100;

interface FreshClues {
  sortKey: number;
  clues: Clues;
  json: Json<Clues>;
}

export const keysHeldBy = (notices: Clues[]): string[] => [...new Set(notices.flatMap(formsOf).flatMap(keysOf))];

/**
 * Puts new clues in place of old ones. It gives the other notices that this concerns: those with a key that has just
 * become too common, or has ceased to be. So the links depend only on what is stored, and not on its history.
 */
export async function replaceClues(tx: Db, old: Clues[], fresh: FreshClues[]): Promise<string[]> {
  const keys = keysHeldBy([...old, ...fresh.map(({ clues }) => clues)]);
  const before = new Set(await commonAmong(tx, keys));
  for (const ids of inSlices(old.map(({ id }) => id))) {
    await tx.deleteFrom('linkKeys').where('sortKey', 'in', keysOfNotices(tx, ids)).execute();
    await tx.deleteFrom('linkClues').where('sortKey', 'in', keysOfNotices(tx, ids)).execute();
  }
  await insertMany(
    tx,
    'linkClues',
    fresh.map(({ sortKey, json }) => ({ sortKey, clues: json })),
  );
  const held = fresh.flatMap(({ sortKey, clues }) =>
    [...new Set(keysHeldBy([clues]).map(hashKey))].map((key) => ({ key, sortKey })),
  );
  await insertMany(tx, 'linkKeys', held);
  const after = new Set(await commonAmong(tx, keys));
  return holdersOf(
    tx,
    keys.filter((key) => before.has(key) !== after.has(key)),
  );
}

export async function commonAmong(tx: Db, keys: string[]): Promise<string[]> {
  const common: string[] = [];
  for (const some of inSlices(keys)) {
    const hashes = some.map(hashKey);
    // Counting would read every holder of a name that thousands have.
    const { rows } = await sql<{ key: number }>`
      select asked.key from ${numberList(tx, hashes, 'key')} as asked
      where (select 1 from "linkKeys" where "linkKeys".key = asked.key limit 1 offset ${sql.lit(MOST_HOLDERS - 1)}) = 1`.execute(
      tx,
    );
    for (const { key } of rows) common.push(...some.filter((_key, at) => hashes[at] === key));
  }
  return common;
}

export async function holdersOf(tx: Db, keys: string[]): Promise<string[]> {
  const holders: string[] = [];
  for (const some of inSlices(keys.map(hashKey))) {
    const rows = await tx
      .selectFrom('linkKeys')
      .innerJoin('notices', 'notices.sortKey', 'linkKeys.sortKey')
      .select('id')
      .distinct()
      .where('key', 'in', some)
      .execute();
    for (const { id } of rows) holders.push(id);
  }
  return holders;
}
