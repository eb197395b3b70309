import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('keptAttachments')
    .addColumn('id', 'text', (column) => partOf('files.id')(column).primaryKey())
    .addColumn('noticeId', 'text', required)
    .addColumn('position', 'integer', required)
    .execute();
  await addIndex(db, 'keptAttachments', 'noticeId');
}
