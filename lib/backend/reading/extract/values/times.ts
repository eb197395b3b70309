import { parseStatedTime, TIME_PATTERN, timeOfMatch } from '@/lib/domain/parse-time';
import { DAY, startOf, type StatedTime } from '@/lib/domain/time';
import { rangeOfMatch, type Sheet } from '../document/sheet';
import type { Found } from '../finding';

const YEARS = /20\d\d(?=[-/.年])/g;
const TIME = new RegExp(TIME_PATTERN, 'y');
/** Office hours, remarks or the days in between may stand between a period's first day and its last. */
const UNTIL_A_DAY =
  /(?:[-—~至,;、]?(?:每[天日])?(?:[上下]午:?)?\d{1,2}(?::\d\d时?|[时点](?:\d\d分?)?)){0,4}(?:\([^()]{0,50}\)){0,2}起?,?[至到一](?=20\d\d[-/.年]|\d{1,2}月)|(?<=日)(?:、\d{1,2}日){0,9}、(?=\d{1,2}日)/y;
const UNTIL = /整?(?:\([^()]{0,16}\))?[起始]?,?(?:开始)?(?:[至到~—–―─-]{1,4}|截[止至]到?)/y;
const SAME_DAY = /(?:[上下]午)?\d{1,2}[:时点]\d{0,2}(?![\d年月日])/y;
const COUNT = '(?:[零一二两三四五六七八九十]{1,3}|\\d{1,2})';
const WORDED_HOUR = `(?:[上下中]午)?${COUNT}(?:[时点](?:${COUNT}分|半)?|:\\d\\d)`;
const IN_WORDS = new RegExp(
  `(?:二[〇零○O0][〇零○O0一二三四五六七八九]{2}年|20\\d\\d年(?=\\D))${COUNT}月${COUNT}[日号](?:${WORDED_HOUR})?`,
  'g',
);
const CLOCK = '(?:\\([^()]{2,4}\\))?(?:[上下]午)?\\d{1,2}(?::\\d\\d|[时点](?:\\d\\d分?)?)';
const SHORT_END = new RegExp(`(?:(\\d{1,2})月)?(\\d{1,2})日(${CLOCK})?`, 'y');
const LABELLED_HOUR = new RegExp(`(?:(?:开标|截止)时间:|AM ?)(${CLOCK})(?![-—~至])`, 'y');
const HOUR_IN_WORDS = new RegExp(`(?:\\([^()]{2,4}\\))?(${WORDED_HOUR})(?![-—~至])`, 'y');
const DOTTED_END = /(\d{1,2})[./](\d{1,2})(?![\d./:])/y;
const YEARLESS = new RegExp(`(?<![\\d年])(\\d{1,2})月(\\d{1,2})日(${CLOCK})?`, 'g');
const QUARTERS: Record<string, string> = { 一刻: '15分', 三刻: '45分' };
const YEARLESS_REACH = 60 * DAY;

export interface Moment extends Found<StatedTime> {
  /** When it is the end of a period, the period's start. */
  from: StatedTime | null;
}

const found = new WeakMap<Sheet, { today?: StatedTime; moments: Moment[] }>();

/**
 * Every date in a text, in order. A period (`3月2日至9日`) is one moment: its end.
 * A date without its year counts if it falls soon after `today`.
 */
export function momentsIn(sheet: Sheet, today?: StatedTime): Moment[] {
  const known = found.get(sheet);
  const moments = known && known.today === today ? known.moments : findMoments(sheet, today);
  found.set(sheet, { today, moments });
  return moments;
}

function findMoments(sheet: Sheet, today?: StatedTime): Moment[] {
  const moments: Moment[] = [];
  for (const { index } of sheet.matches(YEARS)) {
    const match = index < (moments.at(-1)?.end ?? 0) ? null : sheet.matchAt(TIME, index);
    const value = match && timeOfMatch(match);
    if (!value) continue;
    const first = withHour(sheet, { value, start: index, end: index + match[0].length, from: null });
    moments.push(periodFrom(sheet, first) ?? first);
  }
  const worded = sheet.matches(IN_WORDS).flatMap((match) => {
    const value = parseStatedTime(match[0]);
    return value ? { value, ...rangeOfMatch(match), from: null } : [];
  });
  const all = [...moments, ...worded, ...(today ? yearlessIn(sheet, today) : [])].sort((a, b) => a.start - b.start);
  return all.filter(({ start }, index) => start >= (all[index - 1]?.end ?? 0));
}

/** A form gives the day and the hour a label each: `开标日期：2026年3月9日 开标时间：9:30`. */
function withHour(sheet: Sheet, day: Moment): Moment {
  const minutes = day.value.endsWith(':00') && sheet.matchAt(/(?<=[时点])(?:[一二三四五十]{1,3}分|[一三]刻)/y, day.end);
  const exact = minutes && parseStatedTime(`${day.value.slice(0, 13)}时${QUARTERS[minutes[0]] ?? minutes[0]}`);
  if (exact) return { ...day, value: exact, end: day.end + minutes[0].length };
  const hour =
    day.value.length === 10 && (sheet.matchAt(LABELLED_HOUR, day.end) ?? sheet.matchAt(HOUR_IN_WORDS, day.end));
  const value = hour && parseStatedTime(`${day.value} ${hour[1]}`);
  return value ? withHour(sheet, { ...day, value, end: day.end + hour[0].length }) : day;
}

function yearlessIn(sheet: Sheet, today: StatedTime): Moment[] {
  return sheet.matches(YEARLESS).flatMap((match) => {
    const value = endWithoutYear(today, match);
    const wait = (startOf(value ?? '') ?? -1) - (startOf(today.slice(0, 10)) ?? 0);
    if (!value || wait < 0 || wait > YEARLESS_REACH) return [];
    const first = { value, ...rangeOfMatch(match), from: null };
    return periodFrom(sheet, first) ?? first;
  });
}

function periodFrom(sheet: Sheet, first: Moment): Moment | null {
  const until = sheet.matchAt(UNTIL_A_DAY, first.end) ?? sheet.matchAt(UNTIL, first.end);
  if (!until) return null;
  const at = first.end + until[0].length;
  const full = sheet.matchAt(TIME, at);
  const clock = !full && first.value.length > 10 ? sheet.matchAt(SAME_DAY, at)?.[0] : undefined;
  // 下午 is said once for both ends.
  const later =
    clock &&
    ['', '下午']
      .map((half) => parseStatedTime(`${first.value.slice(0, 10)} ${half}${clock}`))
      .find((time) => time && time >= first.value);
  if (later) return { value: later, start: first.start, end: at + clock.length, from: first.value };
  const short = full ? null : (sheet.matchAt(SHORT_END, at) ?? sheet.matchAt(DOTTED_END, at));
  const value = full ? timeOfMatch(full) : short && endWithoutYear(first.value, short);
  const end = at + ((full ?? short)?.[0].length ?? 0);
  return value ? { value, start: first.start, end, from: first.value } : null;
}

function endWithoutYear(from: StatedTime, [, month, day, clock = '']: RegExpExecArray): StatedTime | null {
  const [year = 0, firstMonth = 0] = from.split('-').map(Number);
  const lastMonth = Number(month ?? firstMonth);
  return parseStatedTime(`${lastMonth < firstMonth ? year + 1 : year}-${lastMonth}-${day} ${clock}`);
}
