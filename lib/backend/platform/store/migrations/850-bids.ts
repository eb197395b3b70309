import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('bids')
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('team', 'integer', required)
    .addColumn('companyId', 'text', required)
    .addColumn('leads', 'integer', required)
    .addColumn('contest', 'integer', required)
    .addColumn('lot', 'text')
    .addPrimaryKeyConstraint('bids_key', ['noticeId', 'team', 'companyId'])
    .execute();
  await addIndex(db, 'bids', 'companyId');
}
