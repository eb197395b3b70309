import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { prepareNotices } from './prepare';
import { loadCurrentVersions } from './raw';
import { lockNotices, writeNotices } from './write';

/** Reads a few notices again from their raw copies, inside the transaction that made it necessary. */
export async function refreshNotices(tx: Db, ids: string[], occasion: Occasion): Promise<void> {
  await lockNotices(tx);
  await writeNotices(tx, await prepareNotices(tx, await loadCurrentVersions(tx, ids)), occasion);
}

/**
 * The same for a notice that may be slow to read, such as one with long attachments. It is read now, and the function
 * that is returned writes it. Only if the notice has changed in between is it read again under the lock.
 */
export async function prepareRefresh(db: Db, id: string): Promise<(tx: Db, occasion: Occasion) => Promise<void>> {
  const before = await inputsOf(db, id);
  const prepared = await prepareNotices(db, await loadCurrentVersions(db, [id]));
  return async (tx, occasion) => {
    await lockNotices(tx);
    if ((await inputsOf(tx, id)) === before) await writeNotices(tx, prepared, occasion);
    else await refreshNotices(tx, [id], occasion);
  };
}

/** Changes whenever anything that a reading is made from does. */
async function inputsOf(db: Db, id: string): Promise<string> {
  const version = db.selectFrom('notices').select('versionHash').where('id', '=', id);
  const read = db.selectFrom('attachments').select('id').where('noticeId', '=', id).where('contents', 'is not', null);
  const corrections = db.selectFrom('corrections').select(['id', 'undoneAt']).where('noticeId', '=', id);
  return JSON.stringify([
    await version.execute(),
    await read.orderBy('id').execute(),
    await corrections.orderBy('id').execute(),
  ]);
}
