import { sql } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { formsOf, type Clues } from '@/lib/backend/records/linking/clues';
import { hashKey, keysOf } from '@/lib/backend/records/linking/clues/keys';

/** A name or number that this many notices have tells nothing, and links none of them. This bounds the work. */
const MOST_HOLDERS = 100;

export const keysHeldBy = (notices: Clues[]): string[] => [...new Set(notices.flatMap(formsOf).flatMap(keysOf))];

/**
 * Puts new clues in place of old ones. It gives the other notices that this concerns: those with a key that has just
 * become too common, or has ceased to be. So the links depend only on what is stored, and not on its history.
 */
export async function replaceClues(
  tx: Db,
  old: Clues[],
  fresh: { clues: Clues; json: Json<Clues> }[],
): Promise<string[]> {
  const keys = keysHeldBy([...old, ...fresh.map(({ clues }) => clues)]);
  const before = new Set(await commonAmong(tx, keys));
  for (const ids of inSlices(old.map(({ id }) => id))) {
    await tx.deleteFrom('linkKeys').where('noticeId', 'in', ids).execute();
    await tx.deleteFrom('linkClues').where('noticeId', 'in', ids).execute();
  }
  for (const some of inSlices(fresh)) {
    const rows = some.map(({ clues, json }) => ({ noticeId: clues.id, clues: json }));
    await tx.insertInto('linkClues').values(rows).execute();
  }
  const held = fresh.flatMap(({ clues }) =>
    keysHeldBy([clues]).map((key) => ({ key: hashKey(key), noticeId: clues.id })),
  );
  for (const rows of inSlices(held))
    await tx
      .insertInto('linkKeys')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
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
      select cast(column1 as bigint) as key from (values ${sql.raw(hashes.map((hash) => `(${hash})`).join())}) as asked
      where (select 1 from "linkKeys" where key = column1 limit 1 offset ${sql.lit(MOST_HOLDERS - 1)}) = 1`.execute(tx);
    for (const { key } of rows) common.push(...some.filter((_key, at) => hashes[at] === key));
  }
  return common;
}

export async function holdersOf(tx: Db, keys: string[]): Promise<string[]> {
  const holders: string[] = [];
  for (const some of inSlices(keys.map(hashKey))) {
    const rows = await tx.selectFrom('linkKeys').select('noticeId').distinct().where('key', 'in', some).execute();
    for (const { noticeId } of rows) holders.push(noticeId);
  }
  return holders;
}
