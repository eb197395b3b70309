import { sql } from 'kysely';
import { isPostgres } from './dialect';
import type { Db } from './schema';

// Each write leaves a segment in SQLite's search index, and a search looks into all of them. Left to itself, SQLite
// merges the more at each write the larger the index is. Here a write does a fixed share, and the rest is done later.

const MERGED_A_PAGE = 3;
const LEAST_PAGES = 16;
/** About a twentieth of a second under the lock. */
const PAGES_A_STEP = 1000;

async function merge(tx: Db, pages: number): Promise<void> {
  await sql`insert into "noticeSearch" ("noticeSearch", rank) values ('merge', ${pages})`.execute(tx);
}

export async function mergeAfterWrite(tx: Db, changedPages: number): Promise<void> {
  if (!isPostgres(tx)) await merge(tx, Math.max(Math.ceil(changedPages * MERGED_A_PAGE), LEAST_PAGES));
}

/** Merges what large imports have left, in short transactions. */
export async function finishMerges(db: Db, signal: AbortSignal): Promise<void> {
  if (isPostgres(db)) return;
  while (await db.transaction().execute(mergeStep)) signal.throwIfAborted();
}

/** Tells whether there was any work. The command itself counts as one change. */
async function mergeStep(tx: Db): Promise<boolean> {
  const changes = async (): Promise<number> =>
    (await sql<{ count: number }>`select total_changes() as count`.execute(tx)).rows[0]?.count ?? 0;
  const before = await changes();
  await merge(tx, PAGES_A_STEP);
  return (await changes()) - before > 1;
}
