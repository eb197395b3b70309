import { monthsBefore } from './days';
import { DAY, formatDay, type Instant } from './time';

export const PERIODS = ['week', 'month', 'year'] as const;

export type Period = (typeof PERIODS)[number];

/** The first and last day of "the last week", month or year. It ends tomorrow, as some portals date notices ahead. */
export function daysOfPeriod(period: Period, now: Instant): { startDate: string; endDate: string } {
  const startDate =
    period === 'week' ? formatDay(now - 7 * DAY) : monthsBefore(formatDay(now), period === 'month' ? 1 : 12);
  return { startDate, endDate: formatDay(now + DAY) };
}
