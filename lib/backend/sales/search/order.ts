import { sql, type Expression, type RawBuilder } from 'kysely';
import { allOf, type Condition } from '@/lib/backend/platform/store/conditions';
import { fitScore, type Ranking } from './fit';
import { sortDirection } from '@/lib/backend/platform/store/paging';
import type { NoticeSelect } from '@/lib/backend/platform/store/search-index';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { Instant } from '@/lib/domain/time';
import { TOTAL_CAP } from '@/lib/domain/wire';
import { isAhead, isOpen } from '@/lib/backend/records/notices/conditions';
import type { Found } from './filters';
import { shortcutsTo } from './shortcuts';

/** Puts what was found into the order asked for. Among equals, the newest comes first. */
export function inOrder(found: Found, input: NoticeQuery, ranking: Ranking, now: Instant): NoticeSelect {
  if (input.sortField !== 'fit') return inPlainOrder(found, input, now);
  return scorable(found, now).orderBy(fitScore(ranking), sortDirection(input, 'desc')).orderBy(found.key, 'desc');
}

export type Bounds = Record<'recent' | 'first', RawBuilder<number>>;

const isStillOpen = (now: Instant): Condition => allOf([...shortcutsTo({ open: true }, now), isOpen(now)]);

/** `recent` is the oldest key that can be paged to. `first` also takes in all that is still open. */
export function boundsFrom(oldest: Expression<number | null>, now: Instant): Bounds {
  const recent = sql<number>`coalesce(${oldest}, ${sql.lit(Number.MIN_SAFE_INTEGER)})`;
  const first = sql<number>`(select min(key) from (select ${recent} as key
        union all select "sortKey" from notices where ${isStillOpen(now)}) as firsts)`;
  return { recent, first };
}

/**
 * No index can hold a score that differs by user. So it is worked out for as many of the newest as can be paged
 * through, and for all that is still open.
 */
export function scorable({ query, key, terms }: Found, now: Instant, known?: Bounds): NoticeSelect {
  const oldest = query.clearOrderBy().select(key.as('key')).orderBy(key, 'desc').limit(1).offset(TOTAL_CAP);
  const { recent, first } = known ?? boundsFrom(sql`${oldest}`, now);
  // The second condition implies the first, which lets the index stop.
  return query
    .$if(terms.groups.length > 0, (hits) => hits.where(sql<boolean>`${key} >= ${first}`))
    .where(sql<boolean>`(${key} >= ${recent} or ${isStillOpen(now)})`);
}

/** The orders that are the same for everybody. */
export function inPlainOrder({ query, key }: Found, input: NoticeQuery, now: Instant): NoticeSelect {
  switch (input.sortField) {
    case 'amount':
      return query
        .orderBy('notices.amount', (order) => order[sortDirection(input, 'desc')]().nullsLast())
        .orderBy(key, 'desc');
    case 'bidDeadline':
      // What can still be bid on comes first, then what has closed, the latest first, then what has no deadline.
      return query
        .orderBy(sql`case when ${isAhead('bidDeadline', now)} then notices."bidDeadline" end`, (order) =>
          order[sortDirection(input, 'asc')]().nullsLast(),
        )
        .orderBy('notices.bidDeadline', (order) => order.desc().nullsLast())
        .orderBy(key, 'desc');
    default:
      return query.orderBy(key, sortDirection(input, 'desc'));
  }
}
