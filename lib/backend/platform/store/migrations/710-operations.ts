import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('signIns')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('userName', 'text')
    .addColumn('address', 'text', required)
    .addColumn('problem', 'text')
    .addColumn('event', 'text', required)
    .addColumn('phone', 'text')
    .addColumn('userAgent', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'signIns', 'createdAt');
  const operations = db.schema.alterTable('operations');
  for (const name of ['userName', 'problem', 'subject']) await operations.addColumn(name, 'text').execute();
  await operations.addColumn('changes', 'text', (column) => column.notNull().defaultTo('[]')).execute();
  await addIndex(db, 'jobs', 'kind', 'id');
  await db.schema
    .createTable('processes')
    .addColumn('id', 'text', key)
    .addColumn('role', 'text', required)
    .addColumn('host', 'text', required)
    .addColumn('pid', 'integer', required)
    .addColumn('memoryBytes', 'bigint', required)
    .addColumn('uptimeSeconds', 'integer', required)
    .addColumn('seenAt', 'bigint', required)
    .execute();
  await db.schema
    .createTable('looseFiles')
    .addColumn('id', 'text', (column) => partOf('files.id')(column).primaryKey())
    .execute();
}
