import type { Db } from '@/lib/backend/platform/store/schema';
import { partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('sourceHabits')
    .addColumn('sourceId', 'text', partOf('sources.id'))
    .addColumn('list', 'text', required)
    .addColumn('habit', 'text', required)
    .addPrimaryKeyConstraint('sourceHabits_key', ['sourceId', 'list'])
    .execute();
  await db.schema
    .createTable('sourceTrials')
    .addColumn('id', 'text', required)
    .addColumn('sourceId', 'text', partOf('sources.id'))
    .addColumn('outcome', 'text')
    .addColumn('recording', 'text')
    .addColumn('createdAt', 'bigint', required)
    .addPrimaryKeyConstraint('sourceTrials_key', ['id', 'sourceId'])
    .execute();
}
