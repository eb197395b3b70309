import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex } from './columns';

// A large company has tens of thousands of notices. Its newest, or those of a period, are now found without the rest.
export async function up(db: Db): Promise<void> {
  await db.schema.dropIndex('noticeCompanies_companyId_name').execute();
  await db.schema
    .alterTable('noticeCompanies')
    .addColumn('sortKey', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  await sql`update "noticeCompanies" set "sortKey" = notices."sortKey"
    from notices where notices.id = "noticeCompanies"."noticeId"`.execute(db);
  await addIndex(db, 'noticeCompanies', 'companyId', 'role', 'sortKey', 'name');
  await sql`create index notices_reposts on notices ("sortKey", "originalId") where "originalId" is not null`.execute(
    db,
  );
}
