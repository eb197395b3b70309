import { Failure } from '@/lib/backend/platform/core/failure';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import type { Source } from '../tables';

const MOST_YEARS = 10;

export interface DateRange {
  from: string;
  to: string;
}

/** A back-fill's days, ending today at the latest. */
export function checkRange({ from, to }: DateRange, now: Instant): DateRange {
  const today = formatDay(now);
  if (from > today) throw new Failure('badInput', { key: 'collect.input.inFuture' }, 'from');
  if (from < formatDay(now - MOST_YEARS * 366 * DAY)) {
    throw new Failure('badInput', { key: 'collect.input.tooLongAgo', values: { years: MOST_YEARS } }, 'from');
  }
  return { from, to: to < today ? to : today };
}

/** The last three days, and any since the source last succeeded while it was on. */
export function recentDays({ enabledAt, lastSuccessAt }: Source, now: Instant): DateRange {
  const readUpTo = enabledAt === null ? now : Math.max(enabledAt, lastSuccessAt ?? 0);
  return { from: formatDay(Math.min(readUpTo, now - 2 * DAY)), to: formatDay(now) };
}
