import { readingAside } from '@/lib/backend/records/notices/aside';
import { Failure } from '@/lib/backend/platform/core/failure';
import { fileReply } from '@/lib/backend/platform/http/file-reply';
import type { Handlers } from '@/lib/backend/access/handler';
import type { attachmentCalls } from '@/lib/contract/attachments';
import { MAX_ATTACHMENTS_A_NOTICE } from '@/lib/domain/attachments';
import { attachmentsOf } from './list';
import { previewAttachment } from './preview';
import { addAttachment, removeAttachment } from './store';

const notFound = (): Failure => new Failure('notFound', { key: 'attachments.notFound' });

export const attachmentHandlers: Handlers<typeof attachmentCalls> = {
  'GET /workbenches/attachment/list/{noticeId}': ({ noticeId }, { db, t }) => attachmentsOf(db, noticeId, t),

  'GET /workbenches/attachment/preview/{id}': (input, { db, t }) => previewAttachment(db, input, t),

  'POST /workbenches/attachment/add/{noticeId}': async ({ noticeId }, { db, file, now }) => {
    const refusal = await db.transaction().execute((tx) => addAttachment(tx, { noticeId, file, url: null }, now));
    if (!refusal) return { id: file.id };
    if (refusal === 'noNotice') throw new Failure('notFound', { key: 'notice.notFound' });
    const values = { limit: MAX_ATTACHMENTS_A_NOTICE };
    throw new Failure('badInput', { key: `attachments.refused.${refusal}`, values }, 'file');
  },

  'POST /workbenches/attachment/delete': async ({ id }, context) => {
    if (!(await readingAside(context.db)((tx) => removeAttachment(tx, id, context)))) throw notFound();
    return null;
  },

  'GET /workbenches/attachment/download/{id}': async ({ id, inline }, { db, range }) => {
    const file = await db
      .selectFrom('attachments')
      .innerJoin('files', 'files.id', 'attachments.id')
      .select('name')
      .where('files.id', '=', id)
      .executeTakeFirst();
    if (!file) throw notFound();
    return fileReply({ db, range }, { id, name: file.name }, inline);
  },
};
