import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';

export async function up(db: Db): Promise<void> {
  await db.schema
    .createTable('readerVersions')
    .addColumn('version', 'integer', (column) => column.primaryKey())
    .execute();
  await db.schema.alterTable('readings').addColumn('fault', 'text').execute();
  await sql`create index readings_fault on readings ("noticeId") where fault is not null`.execute(db);
}
