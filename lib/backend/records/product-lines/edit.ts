import { Failure } from '@/lib/backend/platform/core/failure';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { restartSweep } from '@/lib/backend/records/sweeps/control';
import type { ProductLineInput } from '@/lib/contract/product-lines';
import type { Instant } from '@/lib/domain/time';
import { rematchSweep } from './rematch';
import { findLine, selectLines } from './queries';

/** Every line is tried on every notice, and all of them are offered in one menu. */
const MOST_LINES = 50;

export async function addLine(tx: Db, { name, words, excludes = [] }: ProductLineInput, now: Instant): Promise<number> {
  await lockNotices(tx);
  await refuseTakenName(tx, name, 0);
  if ((await selectLines(tx).execute()).length >= MOST_LINES)
    throw new Failure('conflict', { key: 'productLineAdmin.tooMany', values: { limit: MOST_LINES } });
  const last = await tx.selectFrom('productLines').select('keyCode').orderBy('keyCode', 'desc').executeTakeFirst();
  const keyCode = (last?.keyCode ?? 0) + 1;
  await tx
    .insertInto('productLines')
    .values({ keyCode, name, words: toJson(words), excludes: toJson(excludes) })
    .execute();
  await restartSweep(tx, rematchSweep, now);
  return keyCode;
}

export async function editLine(
  tx: Db,
  { keyCode, name, words, excludes = [] }: ProductLineInput & { keyCode: number },
  now: Instant,
): Promise<void> {
  await lockNotices(tx);
  const before = await findLine(tx, keyCode);
  await refuseTakenName(tx, name, keyCode);
  const rule = { words: toJson(words), excludes: toJson(excludes) };
  await tx
    .updateTable('productLines')
    .set({ name, ...rule })
    .where('keyCode', '=', keyCode)
    .execute();
  if (rule.words !== toJson(before.words) || rule.excludes !== toJson(before.excludes))
    await restartSweep(tx, rematchSweep, now);
}

/** Looks after what was set to follow a product line that has just been deleted. */
export type LineDeletion = (tx: Db, line: { keyCode: number; name: string }, now: Instant) => Promise<void>;

declare module '@/lib/backend/platform/services' {
  interface Registry {
    lineDeletions: LineDeletion[];
  }
}

export async function deleteLine(tx: Db, keyCode: number, now: Instant): Promise<void> {
  await lockNotices(tx);
  await findLine(tx, keyCode);
  await tx.updateTable('productLines').set({ deletedAt: now }).where('keyCode', '=', keyCode).execute();
  await tx.deleteFrom('noticeProductLines').where('keyCode', '=', keyCode).execute();
  // The sweep takes the line out of the ledger.
  await restartSweep(tx, rematchSweep, now);
}

async function refuseTakenName(tx: Db, name: string, ownCode: number): Promise<void> {
  if (await selectLines(tx).where('name', '=', name).where('keyCode', '<>', ownCode).executeTakeFirst())
    throw new Failure('conflict', { key: 'words.nameTaken', values: { name } }, 'name');
}
