import { sql } from 'kysely';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';

// With the time of publication as a second column, PostgreSQL's index can give a few weeks' hits and skip the rest.
export async function up(db: Db): Promise<void> {
  if (!isPostgres(db)) return;
  await sql`set local maintenance_work_mem = '256MB'`.execute(db);
  for (const [name, column] of [
    ['noticeSearchTitlePairs', 'titlePairs'],
    ['noticeSearchPairs', 'pairs'],
  ] as const) {
    await db.schema.dropIndex(name).execute();
    await sql`create index ${sql.id(name)} on "noticeSearch"
      using gin (${sql.id(column)}, (array[cast(rowid >> 42 as integer)]))`.execute(db);
  }
}
