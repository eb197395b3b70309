import type { Db } from '@/lib/backend/platform/store/schema';
import { key, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('writeProofs')
    .addColumn('id', 'integer', key)
    .addColumn('count', 'bigint', required)
    .execute();
}
