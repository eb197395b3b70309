import { timeOfSerial } from '@/lib/backend/formats/documents/sheets/numbers';
import { DATE_ORDERS, type DateOrder } from '@/lib/domain/import-fields';
import type { StatedTime } from '@/lib/domain/time';
import { timeOf } from '@/lib/backend/reading/record/record-values';

const SERIAL = /^[3-7]\d{4}(?:\.\d+)?$/;
const EPOCH = /^[1-3]\d{9}(?:\d{3})?$/;
const UNORDERED = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d?)(?!\d)(.*)$/;
/** As a list page shows it: in brackets, or after its label. */
const DRESSED = /^[[【(（]([^\]】)）]{8,25})[\]】)）]$|^\p{sc=Han}{0,4}(?:时间|日期)[:：] ?(.{8,25})$/u;
const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const DAY_THEN_NAME =
  /^(?:[a-z]+, )?(?<day>\d\d?)[- ](?<month>[a-z]{3})[a-z]*\.?,?[- ](?<year>\d{4}|\d\d),?(?<rest>.*)$/i;
const NAME_THEN_DAY =
  /^(?:[a-z]+, )?(?<month>[a-z]{3})[a-z]*\.? (?<day>\d\d?)(?:st|nd|rd|th)?,? (?<year>\d{4}),?(?<rest>.*)$/i;

/** A time whose spelling leaves no doubt. */
export function plainTime(text: string): StatedTime | null {
  const inner = DRESSED.exec(text)?.slice(1).find(Boolean);
  if (inner) return timeOf(inner);
  if (SERIAL.test(text)) return timeOf(timeOfSerial(Number(text)));
  const time = timeOf(text);
  if (time) return time;
  if (EPOCH.test(text)) return timeOf(new Date(Number(text.padEnd(13, '0'))).toISOString());
  const { year, month = '', day, rest } = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups ?? {};
  return year ? timeOf(`${year.padStart(4, '20')}-${MONTHS.indexOf(month.toLowerCase()) + 1}-${day}${rest}`) : null;
}

/** What `3/9/2026` or `26/3/9` can mean, by the order of its parts. It is empty for any other spelling. */
export function readingsOf(text: string): Map<DateOrder, StatedTime> {
  const [, first = '', second, third = '', rest] = UNORDERED.exec(text.normalize('NFKC')) ?? [];
  if (!second) return new Map();
  const year = (digits: string): string => (digits.length === 2 ? `20${digits}` : digits);
  const spelt: Record<DateOrder, string> = {
    dmy: `${year(third)}-${second}-${first}`,
    mdy: `${year(third)}-${first}-${second}`,
    ymd: `${year(first)}-${second}-${third}`,
  };
  return new Map(
    DATE_ORDERS.flatMap((order) => {
      const time = timeOf(spelt[order] + rest);
      return time ? [[order, time] as const] : [];
    }),
  );
}

/** The time, by the given order where its spelling needs one. Null when it is no time, or is still in doubt. */
export function resolveTime(text: string, order: DateOrder | undefined): StatedTime | null {
  const readings = readingsOf(text);
  if (readings.size === 0) return plainTime(text);
  if (order) return readings.get(order) ?? null;
  const [only = null, ...others] = new Set(readings.values());
  return others.length === 0 ? only : null;
}
