import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('orders')
    .addColumn('id', 'text', key)
    .addColumn('kind', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('terms', 'text', required)
    .addColumn('ownerId', 'text', mayName('users.id'))
    .addColumn('ownerName', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('runId', 'text')
    .addColumn('rows', 'integer')
    .addColumn('rowsDone', 'integer', required)
    .addColumn('reach', 'text')
    .addColumn('fileId', 'text', mayName('files.id'))
    .addColumn('size', 'bigint')
    .addColumn('downloads', 'integer', required)
    .addColumn('error', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addColumn('finishedAt', 'bigint')
    .addColumn('expiresAt', 'bigint')
    .execute();
  await addIndex(db, 'orders', 'ownerId', 'createdAt');
  await addIndex(db, 'orders', 'state', 'createdAt');
  await addIndex(db, 'orders', 'fileId');
  await db.schema
    .createTable('exportQuotas')
    .addColumn('roleId', 'text', (column) => partOf('roles.id')(column).primaryKey())
    .addColumn('rowsADay', 'integer', required)
    .execute();
}
