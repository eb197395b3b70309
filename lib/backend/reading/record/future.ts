import { createClock } from '@/lib/backend/platform/core/clock';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';

/** Portals date a Friday evening's notice by the next working day. */
const DATED_AHEAD = 3 * DAY;

/** The last day that a notice can bear by now. A clock that was set back makes no real notice impossible. */
export function lastPossibleDay(now: Instant): string {
  return formatDay(Math.max(now, createClock().now()) + DATED_AHEAD);
}
