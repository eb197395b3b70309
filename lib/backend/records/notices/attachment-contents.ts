import { inflateRawSync } from 'node:zlib';
import type { AttachmentContent } from '@/lib/backend/reading/extract/types';
import { pack } from './versions/packing';
import type { Db } from '@/lib/backend/platform/store/schema';

export function packContents(contents: AttachmentContent[]): Buffer {
  return pack(JSON.stringify(contents));
}

export function unpackContents(packed: Buffer | null): AttachmentContent[] {
  return packed ? (JSON.parse(inflateRawSync(packed).toString()) as AttachmentContent[]) : [];
}

/** What has been read from the attachments of those notices that have any. */
export async function loadContents(db: Db, noticeIds: string[]): Promise<Map<string, AttachmentContent[]>> {
  const rows = await db
    .selectFrom('attachments')
    .select(['noticeId', 'contents'])
    .where('noticeId', 'in', noticeIds)
    .orderBy('position')
    .execute();
  const byNotice = new Map<string, AttachmentContent[]>();
  for (const { noticeId, contents } of rows) {
    byNotice.set(noticeId, [...(byNotice.get(noticeId) ?? []), ...unpackContents(contents)]);
  }
  return byNotice;
}
