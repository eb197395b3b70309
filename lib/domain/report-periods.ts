import { addDays, daysApart, mondayOf, monthsBefore } from './days';
import { formatDay, type Instant } from './time';

export const SPANS = ['lastWeek', 'lastMonth', 'days30', 'days90', 'thisYear', 'months12'] as const;

export type Span = (typeof SPANS)[number];

export const SCHEDULES = ['none', 'weekly', 'monthly'] as const;

export type Schedule = (typeof SCHEDULES)[number];

export const LONGEST_PERIOD_DAYS = 3660;

/** Both days are in the period. */
export interface Days {
  startDate: string;
  endDate: string;
}

export const lengthOf = ({ startDate, endDate }: Days): number => daysApart(startDate, endDate) + 1;

export const daysUpTo = (endDate: string, length: number): Days => ({
  startDate: addDays(endDate, 1 - length),
  endDate,
});

const yearUpTo = (endDate: string): Days => ({ startDate: addDays(monthsBefore(endDate, 12), 1), endDate });

const DAYS_OF: Record<Span, (today: string) => Days> = {
  lastWeek: (today) => daysUpTo(addDays(mondayOf(today), -1), 7),
  lastMonth(today) {
    const first = `${today.slice(0, 7)}-01`;
    return { startDate: monthsBefore(first, 1), endDate: addDays(first, -1) };
  },
  days30: (today) => daysUpTo(today, 30),
  days90: (today) => daysUpTo(today, 90),
  thisYear: (today) => ({ startDate: `${today.slice(0, 4)}-01-01`, endDate: today }),
  months12: yearUpTo,
};

/** Dates win over the span. A period that has begun ends today at the latest, as days to come would read as a fall. */
export function daysOfReport(given: Partial<Days> & { span?: Span }, now: Instant): Days {
  const today = formatDay(now);
  const { span = 'months12', startDate, endDate } = given;
  if (!startDate && !endDate) return DAYS_OF[span](today);
  if (startDate && startDate > today) return { startDate, endDate: endDate ?? startDate };
  const last = endDate && endDate < today ? endDate : today;
  return startDate ? { startDate, endDate: last } : yearUpTo(last);
}

export const periodBefore = (days: Days): Days => daysUpTo(addDays(days.startDate, -1), lengthOf(days));

/** As many days, from the same date a year earlier. Null for a period that it would overlap. */
export function yearBefore(days: Days): Days | null {
  const length = lengthOf(days);
  if (length > 366) return null;
  const endDate = addDays(monthsBefore(days.startDate, 12), length - 1);
  return endDate < days.startDate ? daysUpTo(endDate, length) : periodBefore(days);
}

/** As a part of the earlier figure. Null when there is nothing to grow from. */
export function growth(current: number | null, earlier: number | null): number | null {
  return current === null || !earlier ? null : current / earlier - 1;
}
