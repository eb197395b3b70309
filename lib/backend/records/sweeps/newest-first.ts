import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';

interface Bounds {
  rows: number;
  characters: number;
}

/** The next notices of a sweep, as many as fit the bounds and at least one. The newest matter most, and go first. */
export async function nextNotices(
  tx: Db,
  cursor: string | null,
  bounds: Bounds,
): Promise<{ id: string; sortKey: number }[]> {
  const notices = await tx
    .selectFrom('notices')
    .innerJoin('readings', 'noticeId', 'id')
    .select(['id', 'sortKey', sql<number>`length(text) + length("attachmentText")`.as('length')])
    .where('sortKey', '<', cursor === null ? Number.MAX_SAFE_INTEGER : Number(cursor))
    .orderBy('sortKey', 'desc')
    .limit(bounds.rows)
    .execute();
  let characters = 0;
  return notices.filter(({ length }, index) => (characters += length) <= bounds.characters || index === 0);
}
