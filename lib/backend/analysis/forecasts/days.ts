import { DAY, daysBetween, formatDay, startOf } from '@/lib/domain/time';

// Arithmetic on days written as `YYYY-MM-DD`.

export const addDays = (day: string, days: number): string => formatDay((startOf(day) ?? 0) + days * DAY);

export const daysApart = (from: string, to: string): number => daysBetween(startOf(from) ?? 0, startOf(to) ?? 0);

export const lastDayOf = (month: string): string => addDays(`${addDays(`${month}-01`, 31).slice(0, 7)}-01`, -1);
