import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import { readDocuments, type ReadDocument } from '@/lib/backend/formats/documents';
import { occasionOf } from '@/lib/backend/platform/services';
import type { AttachmentContent } from '@/lib/backend/reading/extract/types';
import { readFile } from '@/lib/backend/platform/files/store';
import { storable } from '@/lib/backend/platform/http/input';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { prepareRefresh } from '@/lib/backend/records/notices/refresh';
import { toJson } from '@/lib/backend/platform/core/json';
import { MAX_ATTACHMENT_CHARACTERS } from '@/lib/domain/attachments';
import { fileTypeOf } from '@/lib/domain/file-types';
import { packContents } from '@/lib/backend/records/notices/attachment-contents';
import type { AttachmentProblem } from './tables';

/** Turns an attachment into text, and reads its notice again with it. */
export const readAttachment: Job<{ id: string }> = {
  kind: 'readAttachment',
  payload: z.object({ id: z.string() }),
  maxTries: 3,

  async run({ id }, context) {
    const { db, transact, finish } = context;
    const file = await db
      .selectFrom('attachments')
      .innerJoin('files', 'files.id', 'attachments.id')
      .select(['name', 'noticeId'])
      .where('files.id', '=', id)
      .executeTakeFirst();
    if (!file) return;
    const { contents, problems } = sortOut(file.name, await readDocuments(file.name, await buffer(readFile(db, id))));
    const isRead = contents.length > 0;
    const packed = isRead ? packContents(contents) : null;
    await transact((tx) => tx.updateTable('attachments').set({ contents: packed }).where('id', '=', id).execute());
    const refresh = isRead ? await prepareRefresh(db, file.noticeId) : null;
    await finish(async (tx) => {
      await refresh?.(tx, occasionOf(context));
      await tx
        .updateTable('attachments')
        .set({ state: isRead ? 'read' : 'unread', problems: toJson(problems) })
        .where('id', '=', id)
        .execute();
    });
  },

  async onGiveUp({ id }, reason, tx) {
    const problems = toJson<AttachmentProblem[]>([{ name: null, reason }]);
    await tx
      .updateTable('attachments')
      .set({ state: 'unread', problems, contents: null })
      .where('id', '=', id)
      .execute();
  },
};

function sortOut(
  fileName: string,
  documents: ReadDocument[],
): { contents: AttachmentContent[]; problems: AttachmentProblem[] } {
  const contents: AttachmentContent[] = [];
  const problems: AttachmentProblem[] = [];
  let room = MAX_ATTACHMENT_CHARACTERS;
  for (const { name, html, text, unread } of documents) {
    const member = name === fileName ? null : storable(name.slice(fileName.length + 1));
    if (unread) {
      problems.push({ name: member, reason: fileTypeOf(name) === 'image' ? { key: 'documents.scanned' } : unread });
      continue;
    }
    const whole = html ?? text ?? '';
    const kept = storable(whole.slice(0, room));
    if (whole.length > room) {
      problems.push({ name: member, reason: { key: 'attachments.cut', values: { limit: MAX_ATTACHMENT_CHARACTERS } } });
    }
    room -= kept.length;
    if (kept)
      contents.push({ name: storable(name), html: html === null ? null : kept, text: html === null ? kept : null });
  }
  return { contents, problems };
}
