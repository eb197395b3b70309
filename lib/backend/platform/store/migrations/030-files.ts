import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('files')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('size', 'bigint')
    .addColumn('sha256', 'text')
    .addColumn('ownerId', 'text', mayName('users.id'))
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('fileChunks')
    .addColumn('fileId', 'text', partOf('files.id'))
    .addColumn('position', 'integer', required)
    .addColumn('bytes', columnTypes(db).bytes, required)
    .addPrimaryKeyConstraint('fileChunks_key', ['fileId', 'position'])
    .execute();
}
