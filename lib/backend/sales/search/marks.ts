import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { anyOf, type Condition } from '@/lib/backend/platform/store/conditions';
import { contains, textList } from '@/lib/backend/platform/store/dialect';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { remembered } from '@/lib/backend/platform/store/memory';
import { DAY, type Instant } from '@/lib/domain/time';
import { stemOfLot } from './lots';
import type { Mark } from './tables';

// A mark is kept on the original, so that it holds for every repost.
const ORIGINAL = sql<string>`coalesce(notices."originalId", notices.id)`;

/** Whether the user has put this mark on a row of `notices`. */
export function isMarked(userId: string, mark: Mark): RawBuilder<SqlBool> {
  return sql`exists (select 1 from "noticeMarks" where "userId" = ${userId} and mark = ${mark} and "noticeId" = ${ORIGINAL})`;
}

/** Whether a row of `notices` is one of these originals, or a repost of one. */
export const isAmong = (db: Db, originals: string[]): Condition => sql`${ORIGINAL} in ${textList(db, originals)}`;

const selectHidden = compiledOnce((db, userId: string) =>
  db
    .selectFrom('noticeMarks')
    .select('noticeId')
    .where('userId', '=', userId)
    .where('mark', '=', 'hidden')
    .orderBy('markedAt', 'desc')
    .orderBy('noticeId'),
);

/** The latest first. */
export const hiddenNotices = remembered(async (db, userId: string) =>
  (await selectHidden(db, userId)).map(({ noticeId }) => noticeId),
);

const selectRead = compiledOnce((db, userId: string, originals: string[]) =>
  db
    .selectFrom('noticeMarks')
    .select('noticeId')
    .where('userId', '=', userId)
    .where('mark', '=', 'read')
    .where('noticeId', 'in', originals),
);

/** Those of the originals that the user has opened, or opened a repost of. */
export async function readAmong(db: Db, userId: string, originals: string[]): Promise<Set<string>> {
  return new Set((await selectRead(db, userId, originals)).map(({ noticeId }) => noticeId));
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

/** With the other notices of their projects, and the other lots that were published within a month of them. */
export async function withTheirProjects(db: Db, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const chosen = await db.selectFrom('notices').selectAll().where('id', 'in', ids).execute();
  const month = firstKeyAt(30 * DAY);
  const kin = chosen.flatMap(({ projectId, title, buyer, sortKey }): Condition[] => {
    const stem = stemOfLot(title);
    const isOwn: Condition = sql`"projectId" = ${projectId}`;
    if (!stem) return [isOwn];
    const isNear = sql`"sortKey" between ${sortKey - month} and ${sortKey + month}`;
    return [isOwn, sql`(${isNear} and coalesce(buyer, '') = ${buyer ?? ''} and ${contains(db, 'title', stem)})`];
  });
  if (kin.length === 0) return [];
  return (await db.selectFrom('notices').select('id').where(anyOf(kin)).execute()).map(({ id }) => id);
}

async function originalsOf(db: Db, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return [];
  const rows = await db.selectFrom('notices').select(ORIGINAL.as('id')).distinct().where('id', 'in', ids).execute();
  return rows.map(({ id }) => id);
}
