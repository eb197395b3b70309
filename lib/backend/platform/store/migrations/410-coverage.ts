import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('coverageChecks')
    .addColumn('id', 'text', key)
    .addColumn('name', 'text', required)
    .addColumn('fileId', 'text', mayName('files.id'))
    .addColumn('state', 'text', required)
    .addColumn('error', 'text')
    .addColumn('remarks', 'text', required)
    .addColumn('rows', 'integer', required)
    .addColumn('found', 'integer', required)
    .addColumn('missing', 'integer', required)
    .addColumn('unreadable', 'integer', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('coverageGaps')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('checkId', 'text', partOf('coverageChecks.id'))
    .addColumn('title', 'text', required)
    .addColumn('publishedAt', 'text', required)
    .addColumn('region', 'text')
    .addColumn('buyer', 'text')
    .addColumn('site', 'text')
    .addColumn('url', 'text')
    .execute();
  await addIndex(db, 'coverageGaps', 'checkId', 'id');
}
