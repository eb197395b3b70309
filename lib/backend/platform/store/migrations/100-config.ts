import type { Db } from '@/lib/backend/platform/store/schema';
import { required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('config')
    .addColumn('groupName', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('value', 'text', required)
    .addPrimaryKeyConstraint('config_key', ['groupName', 'name'])
    .execute();
}
