import type { Db } from '@/lib/backend/platform/store/schema';
import { required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('changeLog')
    .addColumn('topic', 'text', required)
    .addColumn('turn', 'bigint', required)
    .addColumn('keys', 'text', required)
    .addPrimaryKeyConstraint('changeLog_key', ['topic', 'turn'])
    .execute();
}
