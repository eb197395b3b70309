import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('keptWork')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('noticeId', 'text', required)
    .addColumn('home', 'text', required)
    .addColumn('row', 'text', required)
    .execute();
  await addIndex(db, 'keptWork', 'noticeId');
}
