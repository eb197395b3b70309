import { sql } from 'kysely';
import type { Condition } from '@/lib/backend/platform/store/conditions';
import { IS_CALL, isAhead, isOpen, isUndated } from '@/lib/backend/records/notices/conditions';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import { TYPE } from '@/lib/domain/notice-types';
import { DAY, formatDay } from '@/lib/domain/time';
import type { FitRule } from '../fit';

/** With this many days left, there is all the time that a bid needs. */
const AMPLE_DAYS = 10;
const TIGHT_DAYS = 3;
const FRESH_DAYS = 14;

export const timeLeft: FitRule = (_profile, { now }) => {
  const endsWithin = (days: number): Condition =>
    sql`coalesce(notices."bidDeadline", notices."documentDeadline") < ${formatDay(now + (days + 1) * DAY)}`;
  const steps = Array.from(
    { length: AMPLE_DAYS },
    (_, days) => sql`when ${endsWithin(days)} then ${sql.lit((days + 5) / (AMPLE_DAYS + 5))}`,
  );
  const [open, undated] = [isOpen(now), isUndated(now)];
  const isOver: Condition = sql`${IS_CALL} and ${open} is not true and ${undated} is not true`;
  const tooLate: Condition = sql`not ${isAhead('documentDeadline', now)} and ${open}`;
  return [
    {
      points: 16,
      share: sql`case ${sql.join(steps, sql` `)} else 1 end`,
      any: open,
      reasons: [
        { when: sql`${open} and not ${endsWithin(TIGHT_DAYS)}`, says: { key: 'fit.reasons.open' } },
        { when: sql`${open} and ${endsWithin(TIGHT_DAYS)}`, says: { key: 'fit.reasons.closing' } },
      ],
    },
    { points: 5, reasons: [{ when: undated, says: { key: 'fit.reasons.undated' } }] },
    { points: -16, reasons: [{ when: tooLate, says: { key: 'fit.reasons.documentsClosed' } }] },
    { points: -20, reasons: [{ when: isOver, says: { key: 'fit.reasons.over' } }] },
  ];
};

export const howFresh: FitRule = (_profile, { now }) => {
  // Bound, not written out: a statement whose text follows the clock would be prepared anew each time.
  const [first, last] = [firstKeyAt(now - FRESH_DAYS * DAY), firstKeyAt(now)];
  const key = sql`notices."sortKey"`;
  return {
    points: 6,
    share: sql`case when ${key} >= ${last} then 1 else 1.0 * (${key} - ${first}) / ${sql.lit(last - first)} end`,
    reasons: [{ when: sql`${key} >= ${first}`, says: { key: 'fit.reasons.fresh' } }],
  };
};

export const openToUs: FitRule = () => ({
  points: -20,
  reasons: [{ when: sql`notices.type = ${TYPE.singleSource}`, says: { key: 'fit.reasons.singleSource' } }],
});
