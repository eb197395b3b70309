import { saveFile } from '@/lib/backend/platform/files/store';
import type { JobContext } from '@/lib/backend/platform/jobs/job';
import { addAttachment } from '@/lib/backend/records/attachments/store';
import { isOpen } from '@/lib/backend/records/notices/conditions';
import { MAX_ATTACHMENT_BYTES } from '@/lib/domain/attachments';
import { TYPE } from '@/lib/domain/notice-types';
import { tenderDocument } from './write/terms';

const MOST_DOCUMENTS = 30;

/** Gives the open calls a tender document. A second try's copies are refused as duplicates. */
export async function attachSampleDocuments(context: JobContext): Promise<void> {
  const { db, clock, transact } = context;
  const calls = await db
    .selectFrom('notices')
    .select('id')
    .where('sample', '=', 1)
    .where('originalId', 'is', null)
    .where('type', '<', TYPE.result)
    .where(isOpen(clock.now()))
    .orderBy('bidDeadline')
    .limit(MOST_DOCUMENTS)
    .execute();
  for (const { id: noticeId } of calls) {
    const described = { name: '招标文件.html', ownerId: null, maxBytes: MAX_ATTACHMENT_BYTES };
    const file = await saveFile(context, described, [Buffer.from(tenderDocument())]);
    await transact((tx) => addAttachment(tx, { noticeId, file, url: null }, clock.now()));
  }
}
