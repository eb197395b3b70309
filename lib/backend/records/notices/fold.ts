import { sql, type RawBuilder } from 'kysely';
import type { NoticeSelect } from '@/lib/backend/platform/store/search-index';

/**
 * Leaves one row for a notice and its reposts: the original if the query finds it, else the first copy that it does
 * find. So a word that only a copy holds still brings up the row. Only a repost pays for the check.
 * `whole` is the search of which the query is a part.
 */
export function foldReposts(query: NoticeSelect, key: RawBuilder<number>, whole = query): NoticeSelect {
  const findsTwin = whole.select(sql`1`.as('one')).where(key, '=', sql.ref<number>('twin.sortKey'));
  return query.where(
    sql<boolean>`(notices."originalId" is null or not exists (
      select 1 from notices as twin
      where twin."projectId" = notices."projectId"
        and (twin.id = notices."originalId" or (twin."originalId" = notices."originalId" and twin."sortKey" < notices."sortKey"))
        and exists ${findsTwin}))`,
  );
}

/** Counts the joined `notices` as a list shows them: a notice and its reposts are one. */
export const foldedCount = sql<number>`count(distinct coalesce(notices."originalId", notices.id))`;
