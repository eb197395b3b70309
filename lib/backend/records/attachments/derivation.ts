import type { Derivation } from '@/lib/backend/records/notices/derivation';

/** A notice's files go with it. */
export const attachmentDerivation: Derivation = {
  stored: () => Promise.resolve(),

  async removing(tx, noticeIds) {
    const fileIds = tx.selectFrom('attachments').select('id').where('noticeId', 'in', noticeIds);
    await tx.deleteFrom('files').where('id', 'in', fileIds).execute();
  },
};
