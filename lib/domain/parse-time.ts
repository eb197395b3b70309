import { parseChineseNumber } from './parse-money';
import { chinaTime, DAY, formatDay, formatMinute, HOUR, MINUTE, type StatedTime } from './time';

const LONGEST_TIME = 80;
const GAP = '\\s{0,3}';
const DATE = `(\\d{4})${GAP}[-/.年]${GAP}(\\d{1,2})${GAP}[-/.月]${GAP}(\\d{1,2})(?:${GAP}[日号])?`;
const ASIDE = '(?:\\s{0,3}[(（]?(?:(?:星期|周)[一二三四五六日天]|北京时间)[)）]?){0,2}';
const HALF_DAY = '(上午|下午|中午|晚上|早上|凌晨)?';
const CLOCK = `(\\d{1,2})${GAP}(?:[:：∶]${GAP}(\\d{1,2})|[时点](?:${GAP}[:：]?(\\d{1,2}(?!\\d|[.、]\\d)|半))?)`;
const SECONDS = `(?:${GAP}[分时](?![间止]))?(?:${GAP}[:：]\\d\\d(?:\\.\\d{1,9})?|${GAP}\\d\\d?${GAP}秒)?`;

/** A date, with its hour if one follows. Give a match to `timeOfMatch`. */
export const TIME_PATTERN = `${DATE}(?:${ASIDE}[\\sT,，的]{0,4}${HALF_DAY}${GAP}${CLOCK}${SECONDS})?`;

const WHOLE = new RegExp(
  `^${TIME_PATTERN}\\s*(Z|(?:GMT|UTC)?[+-]\\d\\d?:?(?:\\d\\d)?|[AP]M)?${ASIDE}[整前止。]*$`,
  'i',
);
const COMPACT = /^(\d{4})(\d\d)(\d\d)(?:[T ]?(\d\d):?(\d\d)(?::?\d\d)?)?(?=$|[Z+-])/;
const YEAR_IN_WORDS = /^[〇零○O0一二三四五六七八九]{4}(?=年)/;

/** A day, or a day and hour, as people and programs write it. Null when it is not one, or the calendar lacks it. */
export function parseStatedTime(text: string): StatedTime | null {
  if (text.length > LONGEST_TIME) return null;
  const folded = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  const plain = inFigures(folded).replace(COMPACT, (_, year, month, day, hour, minute) =>
    hour ? `${year}-${month}-${day} ${hour}:${minute}` : `${year}-${month}-${day}`,
  );
  const match = WHOLE.exec(plain);
  if (!match) return null;
  const suffix = match[8]?.toUpperCase();
  if (suffix === 'AM' || suffix === 'PM') {
    match[4] = suffix === 'PM' ? '下午' : '凌晨';
    return timeOfMatch(match);
  }
  if (suffix && match[5] === undefined) return null;
  return timeOfMatch(match, suffix ? 8 * HOUR - offsetOf(suffix) : 0);
}

/** The time that a match of `TIME_PATTERN` states. */
export function timeOfMatch(match: RegExpMatchArray, shift = 0): StatedTime | null {
  const [, year, month, day, half, hourText, afterColon, afterWord] = match;
  const midnight = chinaTime(Number(year), Number(month), Number(day));
  if (midnight === null || year?.startsWith('0')) return null;
  if (hourText === undefined) return formatDay(midnight);
  const minute = afterWord === '半' ? 30 : Number(afterColon ?? afterWord ?? 0);
  const hour = hourOfDay(Number(hourText), half);
  // 24:00 closes the day that it names: a deadline must not slip into the next.
  if (hour === 24 && minute === 0) return formatMinute(midnight + DAY - MINUTE + shift);
  return hour > 23 || minute > 59 ? null : formatMinute(midnight + hour * HOUR + minute * MINUTE + shift);
}

function hourOfDay(hour: number, half: string | undefined): number {
  if (hour === 12) return half === '凌晨' ? 0 : half === '晚上' ? 24 : 12;
  const afterNoon = half === '下午' || half === '晚上' || (half === '中午' && hour < 3);
  return afterNoon && hour < 12 ? hour + 12 : hour;
}

function offsetOf(zone: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(zone) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** `二〇二六年三月九日` becomes `2026年3月9日`. */
function inFigures(text: string): string {
  return text
    .replace(YEAR_IN_WORDS, (year) => [...year].map((digit) => parseChineseNumber(digit) ?? 0).join(''))
    .replace(/[零一二两三四五六七八九十]+(?=[月日号时点分])/g, (words) => String(parseChineseNumber(words)));
}

/** `YYYY-MM` from `2026年3月`, `2026-03`, `202603` or a whole date. */
export function parseMonth(text: string): string | null {
  const plain = text.slice(0, LONGEST_TIME).normalize('NFKC').replace(/\s/g, '');
  const [, year, month] =
    /^((?:19|20)\d\d)(?:[-/.年]|(?=\d\d(?:\d\d)?$))(1[0-2]|0?[1-9])(?:\D|\d\d$|$)/.exec(plain) ?? [];
  return year && month ? `${year}-${month.padStart(2, '0')}` : null;
}
