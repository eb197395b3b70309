import { DAY } from './time';

// Arithmetic on days written as `YYYY-MM-DD`. An hour after the day is ignored.

const midnightOf = (day: string): number => Date.parse(day.slice(0, 10));

export const addDays = (day: string, days: number): string =>
  new Date(midnightOf(day) + days * DAY).toISOString().slice(0, 10);

export const daysApart = (from: string, to: string): number => (midnightOf(to) - midnightOf(from)) / DAY;

export const mondayOf = (day: string): string => addDays(day, -((new Date(day).getUTCDay() + 6) % 7));

/** Weekends are skipped. Holidays are not known. */
export const nextWorkingDay = (day: string): string => addDays(day, { 5: 3, 6: 2 }[new Date(day).getUTCDay()] ?? 1);

export function monthsBefore(day: string, months: number): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const sameDate = Date.UTC(year, month - 1 - months, date);
  const endOfThatMonth = Date.UTC(year, month - months, 0);
  return new Date(Math.min(sameDate, endOfThatMonth)).toISOString().slice(0, 10);
}

/** The first and last day of a month, `YYYY-MM`. */
export function daysOfMonth(month: string): { startDate: string; endDate: string } {
  return { startDate: `${month}-01`, endDate: monthsBefore(`${month}-31`, 0) };
}
