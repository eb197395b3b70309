import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import type { Mark } from './tables';

// A mark is kept on the original, so that it holds for every repost.
const ORIGINAL = sql<string>`coalesce(notices."originalId", notices.id)`;

/** Whether the user has put this mark on a row of `notices`. */
export function isMarked(userId: string, mark: Mark): RawBuilder<SqlBool> {
  return sql`${ORIGINAL} in (select "noticeId" from "noticeMarks" where "userId" = ${userId} and mark = ${mark})`;
}

export async function markNotices(db: Db, userId: string, mark: Mark, ids: string[], now: Instant): Promise<void> {
  const rows = (await originalsOf(db, ids)).map((noticeId) => ({ userId, mark, noticeId, markedAt: now }));
  if (rows.length === 0) return;
  await db
    .insertInto('noticeMarks')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function unmarkNotices(db: Db, userId: string, mark: Mark, ids: string[]): Promise<void> {
  const originals = await originalsOf(db, ids);
  if (originals.length === 0) return;
  await db
    .deleteFrom('noticeMarks')
    .where((row) => row.and({ userId, mark }).and('noticeId', 'in', originals))
    .execute();
}

export async function withTheirProjects(db: Db, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const projects = db.selectFrom('notices').select('projectId').where('id', 'in', ids);
  return (await db.selectFrom('notices').select('id').where('projectId', 'in', projects).execute()).map(({ id }) => id);
}

async function originalsOf(db: Db, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom('notices').select(ORIGINAL.as('id')).distinct().where('id', 'in', ids).execute();
  return rows.map(({ id }) => id);
}
