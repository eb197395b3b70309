import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('plans')
    .addColumn('noticeId', 'text', (column) => partOf('notices.id')(column).primaryKey())
    .addColumn('kind', 'text', required)
    .addColumn('stage', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('owner', 'text')
    .addColumn('scope', 'text', required)
    .addColumn('region', 'text')
    .addColumn('day', 'text', required)
    .addColumn('amount', 'bigint')
    .addColumn('sector', 'text')
    .execute();
  for (const column of ['day', 'amount']) await addIndex(db, 'plans', 'kind', column);
}
