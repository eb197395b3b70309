import { HOUR, MINUTE, SECOND } from '@/lib/domain/time';

export const LONGEST_BACK_OFF = 6 * HOUR;

/** The waits before a list page is tried again. After the last, its walk is left to the next run. */
export const LIST_RETRIES = [2 * SECOND, 6 * SECOND, 18 * SECOND];

/** The same for a detail page or an attachment. After the last, only "run now" tries it again. */
export const BACKLOG_RETRIES = [2 * SECOND, 10 * SECOND, MINUTE, 10 * MINUTE, HOUR, 6 * HOUR, 24 * HOUR];

/** How long a site that turned us away is left alone, the first time. */
export const FIRST_REST = 30 * MINUTE;

/** Doubles with each failure in a row. */
export function backOff(first: number, failures: number): number {
  return Math.max(first, Math.min(first * 2 ** (failures - 1), LONGEST_BACK_OFF));
}
