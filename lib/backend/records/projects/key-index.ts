import type { SelectQueryBuilder } from 'kysely';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Clues } from '@/lib/backend/records/linking/clues';
import { hashKey, keysOf } from '@/lib/backend/records/linking/clues/keys';

/** A name or number that this many notices have tells nothing. It takes no more, which bounds the work for any one. */
export const MOST_HOLDERS = 100;

export async function forgetClues(tx: Db, noticeIds: string[]): Promise<void> {
  for (const ids of inSlices(noticeIds)) {
    await tx.deleteFrom('linkKeys').where('noticeId', 'in', ids).execute();
    await tx.deleteFrom('linkClues').where('noticeId', 'in', ids).execute();
  }
}

export async function storeClues(tx: Db, notices: Clues[]): Promise<void> {
  for (const some of inSlices(notices)) {
    const rows = some.map((clues) => ({ noticeId: clues.id, clues: toJson(clues) }));
    await tx.insertInto('linkClues').values(rows).execute();
  }
  const held = notices.flatMap((clues) => keysOf(clues).map((key) => ({ key: hashKey(key), noticeId: clues.id })));
  for (const some of inSlices(held)) {
    const common = await keysAmong(
      tx,
      some.map(({ key }) => key),
    )
      .having(({ fn }) => fn.countAll(), '>=', MOST_HOLDERS)
      .execute();
    const rows = some.filter((row) => !common.some(({ key }) => key === row.key));
    if (rows.length > 0)
      await tx
        .insertInto('linkKeys')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
  }
}

/** The notices that have any of these keys, the common ones aside. */
export async function holdersOf(tx: Db, keys: string[]): Promise<string[]> {
  const holders: string[] = [];
  for (const some of inSlices(keys.map(hashKey))) {
    const telling = keysAmong(tx, some).having(({ fn }) => fn.countAll(), '<', MOST_HOLDERS);
    const rows = await tx.selectFrom('linkKeys').select('noticeId').distinct().where('key', 'in', telling).execute();
    for (const { noticeId } of rows) holders.push(noticeId);
  }
  return holders;
}

function keysAmong(tx: Db, keys: number[]): SelectQueryBuilder<Schema, 'linkKeys', { key: number }> {
  return tx.selectFrom('linkKeys').select('key').where('key', 'in', keys).groupBy('key');
}
