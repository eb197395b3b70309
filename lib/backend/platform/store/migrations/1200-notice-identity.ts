import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, partOf, required } from './columns';

export async function up(db: Db): Promise<void> {
  await db.schema
    .alterTable('batchNotices')
    .addColumn('turn', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema
    .createTable('noticeAliases')
    .addColumn('mark', 'text', required)
    .addColumn('noticeId', 'text', partOf('notices.id'))
    .addPrimaryKeyConstraint('noticeAliases_key', ['mark', 'noticeId'])
    .execute();
  await addIndex(db, 'noticeAliases', 'noticeId');
  await sql`insert into "noticeAliases" (mark, "noticeId")
    select substr("publishedAt", 1, 10) || title, id from notices where sample = 0`.execute(db);
  await db.schema
    .createTable('noticeHeadings')
    .addColumn('noticeId', 'text', (column) => partOf('notices.id')(column).primaryKey())
    .addColumn('title', 'text')
    .addColumn('publishedAt', 'text')
    .execute();
}
