import type { Db } from '@/lib/backend/platform/store/schema';
import { partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('sample')
    .addColumn('batchId', 'text', (column) => partOf('batches.id')(column).primaryKey())
    .addColumn('state', 'text', required)
    .addColumn('total', 'integer', required)
    .execute();
}
