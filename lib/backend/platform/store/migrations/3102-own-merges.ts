import { sql } from 'kysely';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';

/** Writes now say how much of the search index is merged. A merge in one go would hold the lock, so it is a last resort. */
export async function up(db: Db): Promise<void> {
  if (isPostgres(db)) return;
  await sql`insert into "noticeSearch" ("noticeSearch", rank) values ('automerge', 0), ('crisismerge', 100)`.execute(
    db,
  );
}
