import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { prepareNotices } from './aside';
import { loadTaughtLabels } from './label-meanings';
import { loadCurrentVersions } from './raw';
import { lockNotices, writeNotices } from './write';
import { keysOfNotices } from './sort-key';

/** Reads a few notices again from their raw copies, inside the transaction that made it necessary. */
export async function refreshNotices(tx: Db, ids: string[], occasion: Occasion): Promise<void> {
  await lockNotices(tx);
  await writeNotices(tx, await prepareNotices(tx, await loadCurrentVersions(tx, ids)), occasion);
}

/**
 * The same, without holding the lock while they are read. They are read now, and the function that is returned writes
 * them. Only if one has changed in between are they read again under the lock.
 */
export async function prepareRefresh(db: Db, ...ids: string[]): Promise<(tx: Db, occasion: Occasion) => Promise<void>> {
  const before = await inputsOf(db, ids);
  const prepared = await prepareNotices(db, await loadCurrentVersions(db, ids));
  return async (tx, occasion) => {
    await lockNotices(tx);
    if ((await inputsOf(tx, ids)) === before) await writeNotices(tx, prepared, occasion);
    else await refreshNotices(tx, ids, occasion);
  };
}

/** Changes whenever anything that their readings are made from does. */
async function inputsOf(db: Db, ids: string[]): Promise<string> {
  if (ids.length === 0) return '';
  const versions = db.selectFrom('notices').select('versionHash').where('id', 'in', ids);
  const read = db.selectFrom('attachments').select('id').where('noticeId', 'in', ids).where('contents', 'is not', null);
  const corrections = db.selectFrom('corrections').select(['id', 'undoneAt']).where('noticeId', 'in', ids);
  const links = db.selectFrom('batchNotices').select('hash').where('sortKey', 'in', keysOfNotices(db, ids));
  const headings = db.selectFrom('noticeHeadings').selectAll().where('noticeId', 'in', ids);
  const inherited = db.selectFrom('inheritedCorrections').select('edit').where('noticeId', 'in', ids);
  return JSON.stringify([
    await inherited.orderBy('noticeId').orderBy('edit').execute(),
    await links.orderBy('hash').execute(),
    await headings.orderBy('noticeId').execute(),
    await versions.orderBy('id').execute(),
    await read.orderBy('id').execute(),
    await corrections.orderBy('id').execute(),
    await loadTaughtLabels(db),
  ]);
}
