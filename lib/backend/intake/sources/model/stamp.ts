import { parseStatedTime, TIME_PATTERN, timeOfMatch } from '@/lib/domain/parse-time';
import { formatMinute, type StatedTime } from '@/lib/domain/time';

const WRITTEN = new RegExp(`(?<!\\d)${TIME_PATTERN}`);
const EPOCH = /^(?:\/Date\()?(1\d{9}(?:\d{3})?)(?:\)\/)?$/;
const FOURTEEN_DIGITS = /^(20\d\d)(\d\d)(\d\d)(\d\d)(\d\d)\d\d$/;
const RFC_822 = /^(?:\w{3}, )?\d\d? [A-Z][a-z]{2} \d{4} \d/;

function timeIn(text: string): StatedTime | null {
  const epoch = EPOCH.exec(text)?.[1];
  if (epoch) return formatMinute(Number(epoch.padEnd(13, '0')));
  if (RFC_822.test(text)) {
    // In a Chinese feed, CST and a missing zone both mean China time.
    const instant = Date.parse(text.replace(/ CST$/, '').replace(/( \d\d?:\d\d(?::\d\d)?)$/, '$1 +0800'));
    return Number.isNaN(instant) ? null : formatMinute(instant);
  }
  const written = WRITTEN.exec(text);
  return parseStatedTime(text.replace(FOURTEEN_DIGITS, '$1-$2-$3 $4:$5')) ?? (written && timeOfMatch(written));
}

/** The first time in a portal's value, in China time: written out, ISO, RFC 822, or since the epoch. */
export function readTime(value: unknown): StatedTime | undefined {
  const time = typeof value === 'string' || typeof value === 'number' ? timeIn(String(value).trim()) : null;
  // Portals write 1900-01-01 or 1970-01-01 for "no date".
  return time?.startsWith('20') ? time : undefined;
}

/** A time of publication, where midnight stands for "no hour". */
export const readStamp = (value: unknown): StatedTime | undefined => readTime(value)?.replace(/ 00:00$/, '');
