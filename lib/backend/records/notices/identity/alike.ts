import type { NoticeRecord } from '@/lib/backend/reading/extract/types';
import { likeness, pairsIn } from '@/lib/backend/reading/names/pairs';
import { lettersOf, sameName } from '@/lib/backend/reading/names/same';
import { readTitle } from '@/lib/backend/reading/titles';
import { lasting } from './address';
import { dayOf } from './names';

const SERIAL = /\w\/.*\d/;
const RESULT = /候选人|(?:中标|成交)(?!候选)|合同公|终止|[废流]标/;
const RETITLED = 0.7;
const SAME_BODY = 0.9;
const SHORTEST_BODY = 30;
const BODY_COMPARED = 5000;

const SUMS = ['budget', 'awardAmount'] as const;
const UNIT_SLIPS = [1, 10_000, 1 / 10_000];

type Pair = [NoticeRecord, NoticeRecord];

function differ(one: string | null, other: string | null, agree: (a: string, b: string) => boolean): boolean {
  return one !== null && other !== null && !agree(one, other);
}

const sameLetters = (one: string, other: string): boolean => lettersOf(one) === lettersOf(other);

const sameAddress = (one: string, other: string): boolean => lasting(one) === lasting(other);

/** In how many of day, buyer and number they differ. A value that only one gives is no difference. */
function headDifferences(...[one, other]: Pair): number {
  return [
    dayOf(one) !== dayOf(other),
    differ(one.buyer, other.buyer, sameName),
    differ(one.projectNo, other.projectNo, sameLetters),
  ].filter(Boolean).length;
}

export function haveOneHead(...[one, other]: Pair): boolean {
  return sameLetters(one.title, other.title) && headDifferences(one, other) === 0;
}

/** Whether two rows with one address are one notice: at most one thing about it was mended. */
export function sharePage(...[one, other]: Pair): boolean {
  const differences = headDifferences(one, other);
  if (sameLetters(one.title, other.title)) return differences <= 1;
  if (differences === 0 && haveOneBody(one, other)) return true;
  // A list's address may be shared by a buyer's like notices, but one with a serial number in it is not.
  const isRedated = differences === 1 && dayOf(one) !== dayOf(other) && SERIAL.test(one.url ?? '');
  return (differences === 0 || isRedated) && isRetitled(one.title, other.title);
}

/** A title that was cut short, added to or respelt. Another lot, year or stage is another notice. */
function isRetitled(one: string, other: string): boolean {
  const [short = '', long = ''] = [lettersOf(one), lettersOf(other)].sort((a, b) => a.length - b.length);
  if (long.includes(short)) return true;
  if (RESULT.exec(short)?.[0] !== RESULT.exec(long)?.[0]) return false;
  const numbers = (title: string): string => title.replace(/[^\da-z一二三四五六七八九十]/g, '');
  const subject = (title: string): Set<string> => pairsIn(readTitle(title).name);
  return numbers(short) === numbers(long) && likeness(subject(one), subject(other)) >= RETITLED;
}

/** Quicker than reading the body, and enough for comparing two. */
export const bodyLetters = ({ html, text }: NoticeRecord): string =>
  lettersOf(html?.replace(/<[^<>]*>|&\w+;/g, '') ?? text ?? '');

const bodyPairs = (record: NoticeRecord): Set<string> => pairsIn(bodyLetters(record).slice(0, BODY_COMPARED));

/** One may have more of the site's frame round it. */
export function haveOneBody(...[one, other]: Pair): boolean {
  const [short = '', long = ''] = [bodyLetters(one), bodyLetters(other)].sort((a, b) => a.length - b.length);
  return short.length >= SHORTEST_BODY && long.includes(short);
}

function otherWinners(...[one, other]: Pair): boolean {
  const isShared = one.winners.some((name) => other.winners.some((each) => sameName(name, each)));
  return one.winners.length > 0 && other.winners.length > 0 && !isShared;
}

function otherSums(...[one, other]: Pair): boolean {
  return SUMS.some((sum) => one[sum] && other[sum] && one[sum] !== other[sum]);
}

/** Side by side in one file, rows that give other winners or sums are lots, and neither replaces the other. */
export const areLots = (...pair: Pair): boolean => otherWinners(...pair) || otherSums(...pair);

/** From two files, another sum is a mend, and so is another winner of the same sum. */
export function areOtherAwards(...[one, other]: Pair): boolean {
  return otherWinners(one, other) && (one.awardAmount === null || one.awardAmount !== other.awardAmount);
}

/** Whether `row` is the row that `stored` came from, read with more of its columns or from a later visit. */
export function saysAllOf(row: NoticeRecord, stored: NoticeRecord): boolean {
  if (!haveOneHead(row, stored) || otherWinners(row, stored)) return false;
  const sameOrigin = (name: 'key' | 'url'): boolean =>
    stored[name] === null || (row[name] !== null && sameAddress(row[name], stored[name]));
  if (!sameOrigin('key') || !sameOrigin('url')) return false;
  if (stored.key) return stored.source === null || stored.source === row.source;
  if (stored.projectNo && row.projectNo) return true;
  const [had, has] = [bodyPairs(stored), bodyPairs(row)];
  const isKept = [...had].filter((pair) => has.has(pair)).length >= had.size * SAME_BODY;
  const sameRegion = !differ(row.region, stored.region, (wider, part) => wider.includes(part));
  const sameItems = JSON.stringify(row.items) === JSON.stringify(stored.items) || stored.items.length === 0;
  const sameSums = SUMS.every((sum) => !row[sum] || !stored[sum] || UNIT_SLIPS.includes(stored[sum] / row[sum]));
  return isKept && sameRegion && sameItems && sameSums;
}

/** How many values they have in common, for telling which of several lots a row mends. */
export function valuesShared(...[one, other]: Pair): number {
  const fields = Object.keys(one) as (keyof NoticeRecord)[];
  return fields.filter((field) => String(one[field]) === String(other[field])).length;
}
