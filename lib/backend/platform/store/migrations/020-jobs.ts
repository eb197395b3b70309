import { columnTypes } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('jobs')
    .addColumn('id', columnTypes(db).serialKey, key)
    .addColumn('kind', 'text', required)
    .addColumn('payload', 'text', required)
    .addColumn('uniqueKey', 'text', (column) => column.unique())
    .addColumn('status', 'text', required)
    .addColumn('priority', 'integer', required)
    .addColumn('runAt', 'bigint', required)
    .addColumn('tries', 'integer', required)
    .addColumn('lease', 'text')
    .addColumn('error', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addColumn('finishedAt', 'bigint')
    .execute();
  await addIndex(db, 'jobs', 'status', 'priority', 'id');
  await db.schema
    .createTable('timers')
    .addColumn('kind', 'text', key)
    .addColumn('cron', 'text', required)
    .addColumn('enabled', 'integer', required)
    .addColumn('lastRunAt', 'bigint', required)
    .execute();
}
