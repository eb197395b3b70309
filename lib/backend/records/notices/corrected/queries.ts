import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Correction } from '@/lib/contract/corrections';
import type { Corrected } from './apply';

/** The values that hold, for those of the notices that have any. */
export async function loadCorrected(db: Db, noticeIds: string[]): Promise<Map<string, Corrected>> {
  const rows = await db
    .selectFrom('corrections')
    .select(['noticeId', 'fact', 'value'])
    .where('noticeId', 'in', noticeIds)
    .where('undoneAt', 'is', null)
    .orderBy('id')
    .execute();
  const corrected = new Map<string, Corrected>();
  for (const { noticeId, fact, value } of rows)
    corrected.set(noticeId, { ...corrected.get(noticeId), [fact]: fromJson(value) });
  return corrected;
}

/** A notice's history of corrections, the latest first. */
export async function correctionsOf(db: Db, noticeId: string): Promise<Correction[]> {
  const rows = await db
    .selectFrom('corrections')
    .leftJoin('users as author', 'author.id', 'corrections.userId')
    .leftJoin('users as undoer', 'undoer.id', 'corrections.undoneBy')
    .selectAll('corrections')
    .select(['author.name as userName', 'undoer.name as undoneByName'])
    .where('noticeId', '=', noticeId)
    .orderBy('corrections.id', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, value: fromJson(row.value), previous: fromJson(row.previous) }));
}
