import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, mayName, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('savedReports')
    .addColumn('id', 'text', key)
    .addColumn('ownerId', 'text', partOf('users.id'))
    .addColumn('name', 'text', required)
    .addColumn('query', 'text', required)
    .addColumn('schedule', 'text', required)
    .addColumn('sentThrough', 'text')
    .addColumn('createdAt', 'bigint', required)
    .execute();
  await addIndex(db, 'savedReports', 'ownerId');
  await db.schema
    .createTable('confirmedAmounts')
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addColumn('amount', 'bigint', required)
    .addColumn('userId', 'text', mayName('users.id'))
    .addColumn('confirmedAt', 'bigint', required)
    .addPrimaryKeyConstraint('confirmedAmounts_key', ['noticeId', 'amount'])
    .execute();
  await sql`create index "ledger_absurdAmount" on ledger ("absurdAmount") where "absurdAmount" is not null`.execute(db);
  await sql`create index "companies_ofOperators" on companies ("operatorId") where "operatorId" is not null`.execute(
    db,
  );
}
