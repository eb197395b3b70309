/** An instant, in milliseconds since the epoch. It is always shown and parsed as China time. */
export type Instant = number;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// China has one zone and no daylight saving, so a fixed offset is exact.
const CHINA_OFFSET = 8 * HOUR;

/** The instant of a China wall-clock time, or null when the calendar has no such time. */
export function chinaTime(year: number, month: number, day: number, hour = 0, minute = 0, second = 0): Instant | null {
  const date = new Date(Date.UTC(year, month - 1, day));
  const dayExists = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  if (!dayExists || hour > 23 || minute > 59 || second > 59) return null;
  return date.getTime() + hour * HOUR + minute * MINUTE + second * SECOND - CHINA_OFFSET;
}

/** `YYYY-MM-DD HH:mm:ss` */
export function formatSecond(instant: Instant): string {
  return new Date(instant + CHINA_OFFSET).toISOString().slice(0, 19).replace('T', ' ');
}

/** `YYYY-MM-DD HH:mm` */
export function formatMinute(instant: Instant): string {
  return formatSecond(instant).slice(0, 16);
}

/** `YYYY-MM-DD` */
export function formatDay(instant: Instant): string {
  return formatSecond(instant).slice(0, 10);
}

export function startOfDay(instant: Instant): Instant {
  return Math.floor((instant + CHINA_OFFSET) / DAY) * DAY - CHINA_OFFSET;
}

/** One instant for a whole minute. Notices state times to the minute, so none of them tells it from the given one. */
export function alikeInMinute(instant: Instant): Instant {
  return instant % MINUTE === 0 ? instant : instant - (instant % MINUTE) + 1;
}

/** Calendar days from one instant to another: 0 on the same day, negative when `to` is earlier. */
export function daysBetween(from: Instant, to: Instant): number {
  return Math.round((startOfDay(to) - startOfDay(from)) / DAY);
}

/**
 * A time as a notice states it: `YYYY-MM-DD`, or `YYYY-MM-DD HH:mm` when it gives the hour.
 * Facts keep this form so that a bare day is never shown as midnight. It sorts as text.
 */
export type StatedTime = string;

/** Where a stated time begins, or null when it is not one. */
export function startOf(time: StatedTime): Instant | null {
  const match = /^(\d{4})-(\d\d)-(\d\d)(?: (\d\d):(\d\d))?$/.exec(time);
  if (!match) return null;
  const [, year, month, day, hour = 0, minute = 0] = match;
  return chinaTime(Number(year), Number(month), Number(day), Number(hour), Number(minute));
}

/** Where a stated time ends: a deadline given as a bare day holds until that day is over. */
export function endOf(time: StatedTime): Instant | null {
  const start = startOf(time);
  return start !== null && time.length === 10 ? start + DAY - 1 : start;
}
