import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { toJson } from '@/lib/backend/platform/core/json';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import { ATTACHMENT_READER_VERSION, readAttachment } from './read';

/** A notice's files go with it, but what staff uploaded cannot be fetched again: it waits for the notice to return. */
export const attachmentDerivation: Derivation = {
  async stored(tx, notices, { now }) {
    for (const ids of inSlices(notices.flatMap(({ id, isNew }) => (isNew ? id : [])))) {
      for (const kept of await tx.deleteFrom('keptAttachments').where('noticeId', 'in', ids).returningAll().execute()) {
        await tx
          .insertInto('attachments')
          .values({ ...kept, state: 'waiting', readerVersion: ATTACHMENT_READER_VERSION, problems: toJson([]) })
          .execute();
        await enqueue(tx, readAttachment, { id: kept.id }, { now });
      }
    }
  },

  async removing(tx, noticeIds) {
    const all = tx.selectFrom('attachments').where('noticeId', 'in', noticeIds);
    const uploaded = all.select(['id', 'noticeId', 'position']).where('url', 'is', null);
    await tx.insertInto('keptAttachments').columns(['id', 'noticeId', 'position']).expression(uploaded).execute();
    await tx
      .deleteFrom('files')
      .where('id', 'in', all.select('id').where('url', 'is not', null))
      .execute();
  },
};
