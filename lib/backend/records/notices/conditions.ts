import { sql, type RawBuilder } from 'kysely';
import type { Condition } from '@/lib/backend/platform/store/conditions';
import { CALL_TYPES } from '@/lib/domain/project-stages';
import { DAY, formatDay, formatMinute, type Instant } from '@/lib/domain/time';
import { firstKeyAt } from './sort-key';

// Conditions over a row of `notices`, which filters, orders and the fit score share.

export const IS_CALL: Condition = sql`notices.type in (${sql.raw(CALL_TYPES.join(', '))})`;

// Asked with `exists`, PostgreSQL reads every project once for each use.
const IS_BIDDING: Condition = sql`(select count(*) from projects
  where projects.id = notices."projectId" and coalesce(state, 'bidding') = 'bidding') > 0`;

type Deadline = 'bidDeadline' | 'documentDeadline';

/** A deadline that names only its day lasts through that day. */
export function isAhead(name: Deadline, now: Instant): Condition {
  const deadline = sql.ref(`notices.${name}`);
  return sql`(${deadline} >= ${formatDay(now)} and (${deadline} >= ${formatMinute(now)} or length(${deadline}) = 10))`;
}

/** It can still be bid on. With no deadline that we are sure of, it does not count. */
export function isOpen(now: Instant): Condition {
  return sql`((${isAhead('bidDeadline', now)} or (notices."bidDeadline" is null and ${isAhead('documentDeadline', now)}))
    and ${IS_BIDDING})`;
}

/** After this many days, a call whose deadline we do not know is taken to have closed. */
const UNDATED_DAYS = 30;

/** A recent call with no deadline read, which may well be open. */
export function isUndated(now: Instant): Condition {
  return sql`(notices."sortKey" >= ${firstKeyAt(now - UNDATED_DAYS * DAY)} and ${IS_CALL}
    and notices."bidDeadline" is null and notices."documentDeadline" is null
    and ${IS_BIDDING})`;
}

/** It is open, and its documents or bids close today or within so many days after. */
export function closesWithin(days: number, now: Instant): Condition {
  const limit = formatDay(now + (days + 1) * DAY);
  const closes = (name: Deadline): Condition =>
    sql`(${isAhead(name, now)} and ${sql.ref(`notices.${name}`)} < ${limit})`;
  return sql`((${closes('bidDeadline')} or ${closes('documentDeadline')}) and ${isOpen(now)})`;
}

/** A subquery of the keys of the notices whose buyer is of this operator group. It can be narrowed with `and`. */
export function keysBoughtBy(operatorId: string): RawBuilder<unknown> {
  return sql`select "sortKey" from "noticeCompanies" where role = 'buyer' and "companyId" in
    (select id from companies where "mainId" in (select id from companies where "operatorId" = ${operatorId}))`;
}
