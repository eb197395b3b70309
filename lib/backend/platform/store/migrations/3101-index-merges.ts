import { sql } from 'kysely';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';

/** By default the search index is rewritten whenever a tenth of it is replaced: nine times over in a re-reading. */
export async function up(db: Db): Promise<void> {
  if (!isPostgres(db))
    await sql`insert into "noticeSearch" ("noticeSearch", rank) values ('deletemerge', 35)`.execute(db);
}
