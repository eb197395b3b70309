import { Failure } from '@/lib/backend/platform/core/failure';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';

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
