import { deleteFile, type StoredFile } from '@/lib/backend/platform/files/store';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import type { Occasion } from '@/lib/backend/platform/services';
import { refreshNotices } from '@/lib/backend/records/notices/refresh';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MAX_ATTACHMENTS_A_NOTICE } from '@/lib/domain/attachments';
import type { Instant } from '@/lib/domain/time';
import { ATTACHMENT_READER_VERSION, readAttachment } from './read';

export type AttachmentRefusal = 'noNotice' | 'empty' | 'duplicate' | 'tooMany';

interface NewAttachment {
  noticeId: string;
  /** From `saveFile`. */
  file: StoredFile;
  /** Where it was fetched. */
  url: string | null;
}

/** Hands a stored file to a notice and queues its reading. A refused file is deleted, and the reason is given. */
export async function addAttachment(
  tx: Db,
  { noticeId, file, url }: NewAttachment,
  now: Instant,
): Promise<AttachmentRefusal | null> {
  await lockNotices(tx);
  const notice = await tx.selectFrom('notices').select('id').where('id', '=', noticeId).executeTakeFirst();
  const others = await tx
    .selectFrom('attachments')
    .innerJoin('files', 'files.id', 'attachments.id')
    .select(['sha256', 'position'])
    .where('noticeId', '=', noticeId)
    .execute();
  const refusal = notice ? refusalOf(file, others) : 'noNotice';
  if (refusal) {
    await deleteFile(tx, file.id);
    return refusal;
  }
  const position = Math.max(0, ...others.map((other) => other.position)) + 1;
  await tx
    .insertInto('attachments')
    .values({
      id: file.id,
      noticeId,
      position,
      url,
      state: 'waiting',
      problems: toJson([]),
      readerVersion: ATTACHMENT_READER_VERSION,
    })
    .execute();
  await enqueue(tx, readAttachment, { id: file.id }, { now });
  return null;
}

function refusalOf(file: StoredFile, others: { sha256: string | null }[]): AttachmentRefusal | null {
  if (file.size === 0) return 'empty';
  if (others.some(({ sha256 }) => sha256 === file.sha256)) return 'duplicate';
  return others.length >= MAX_ATTACHMENTS_A_NOTICE ? 'tooMany' : null;
}

/** The addresses that need not be fetched again. */
export async function knownAttachmentUrls(db: Db, noticeId: string): Promise<string[]> {
  const rows = await db.selectFrom('attachments').select('url').where('noticeId', '=', noticeId).execute();
  return rows.flatMap(({ url }) => url ?? []);
}

/** Tells whether there was such an attachment. */
export async function removeAttachment(tx: Db, id: string, occasion: Occasion): Promise<boolean> {
  await lockNotices(tx);
  const removed = await tx.deleteFrom('attachments').where('id', '=', id).returning('noticeId').executeTakeFirst();
  if (!removed) return false;
  await deleteFile(tx, id);
  await refreshNotices(tx, [removed.noticeId], occasion);
  return true;
}
