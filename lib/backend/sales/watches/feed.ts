import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { namesOneOf, unitsOf, type Units } from '@/lib/backend/records/companies/units';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { CompanyRole } from '@/lib/contract/companies';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import { WATCH_KINDS, type WatchKind } from '@/lib/domain/customers';

export const WATCHED_ROLE: Record<WatchKind, CompanyRole> = { customer: 'buyer', rival: 'winner' };

/** The companies of the watches of a kind that meet a condition, keyed by watch. */
export function watchUnits(db: Db, kind: WatchKind, condition: RawBuilder<unknown>): Units {
  return unitsOf(
    db,
    sql`(select id as key, "companyId", stem, "subUnits" from watches where kind = ${kind} and ${condition})`,
  );
}

/** The notice search's condition for the feed of a user's watches. */
export async function watchConditions(
  { db, userId }: Searcher,
  { watched, watchGroup, watchId }: NoticeFilter,
): Promise<RawBuilder<SqlBool>[]> {
  if (!watched && !watchGroup && !watchId) return [];
  const wanted = [
    sql`"ownerId" = ${userId}`,
    watchGroup && sql`"group" = ${watchGroup}`,
    watchId && sql`id = ${watchId}`,
  ];
  const condition = sql.join(wanted.filter(Boolean), sql` and `);
  const kinds = WATCH_KINDS.filter((kind) => !watched || watched === 'all' || watched === kind);
  return [
    await namesOneOf(
      db,
      kinds.map((kind) => [watchUnits(db, kind, condition), WATCHED_ROLE[kind]]),
    ),
  ];
}
