import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .alterTable('savedReports')
    .addColumn('kind', 'text', (column) => column.notNull().defaultTo('dataReport'))
    .execute();
  await db.schema
    .createTable('visits')
    .addColumn('id', 'text', key)
    .addColumn('companyId', 'text', required)
    .addColumn('ownerId', 'text', partOf('users.id'))
    .addColumn('day', 'text', required)
    .addColumn('note', 'text', required)
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'visits', 'companyId');
}
