import type { Translate } from '@/lib/backend/platform/core/wording';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Attachment } from '@/lib/contract/attachments';

const selectAttachments = compiledOnce((db, noticeId: string) =>
  db
    .selectFrom('attachments')
    .innerJoin('files', 'files.id', 'attachments.id')
    .leftJoin('fileChunks', (join) => join.onRef('fileId', '=', 'files.id').on('fileChunks.position', '=', 0))
    .leftJoin('users', 'users.id', 'files.ownerId')
    .select(['files.id', 'files.name', 'size', 'url', 'state', 'problems', 'users.name as userName', 'files.createdAt'])
    .select(['fileChunks.fileId as chunk', 'scans'])
    .where('noticeId', '=', noticeId)
    .orderBy('attachments.position'),
);

export async function attachmentsOf(db: Db, noticeId: string, t: Translate): Promise<Attachment[]> {
  const rows = await selectAttachments(db, noticeId);
  return rows.map(({ chunk, ...row }) => ({
    ...row,
    kept: chunk !== null,
    scans: row.scans && fromJson(row.scans),
    size: row.size ?? 0,
    problems: fromJson(row.problems).map(({ name, reason }) => {
      const problem = t(reason.key, reason.values);
      return name ? t('input.named', { name, problem }) : problem;
    }),
  }));
}
