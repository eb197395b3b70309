import { leadingPlace } from '@/lib/backend/reading/names/places';
import { lettersOf } from '@/lib/backend/reading/names/same';
import { tidyName } from '@/lib/backend/reading/names/tidy';

export interface NameParts {
  /** The division that it begins with, else the one that it is known to lie in, else ''. */
  place: string;
  whole: string;
  /** What follows a leading place. */
  own: string;
}

const LEGAL_FORM = /(?:股份)?(?:有限)?(?:责任)?公司$/;
const LEAST_SHARE = 0.3;
const SHORTEST_FOR_A_SLIP = 5;

export function partsOf(name: string, region: string | null): NameParts {
  const whole = lettersOf(tidyName(name))
    .replace(LEGAL_FORM, '')
    .replace(/[1-9]/g, (digit) => '一二三四五六七八九'.charAt(Number(digit) - 1));
  const { code, rest } = leadingPlace(whole, { short: true, near: region });
  return { place: code || (region ?? ''), whole, own: rest };
}

/** Two names are worth comparing only if they share one of these. */
export function keysOf({ place, whole, own }: NameParts): string[] {
  return [place, whole.charAt(0), own.slice(0, 2)].filter(Boolean);
}

/** From 0, for another body, to 1. Near is a short form (青岚一院), an added word, or one mistyped character. */
export function nearness(a: NameParts, b: NameParts): number {
  const arePlaced = a.own !== a.whole && b.own !== b.whole;
  if (arePlaced ? a.place !== b.place : !a.place.startsWith(b.place) && !b.place.startsWith(a.place)) return 0;
  const isSamePlace = a.place !== '' && a.place === b.place;
  const [first, second] = isSamePlace ? [a.own, b.own] : [a.whole, b.whole];
  const [short, long] = first.length <= second.length ? [first, second] : [second, first];
  if (short.length < 2) return 0;
  const share = short.length === long.length ? shareAlike(short, long) : shareKept(short, long);
  return share >= LEAST_SHARE && numberIn(short) === numberIn(long) ? share : 0;
}

/** 第一医院 is never 第二医院, however alike they read. */
function numberIn(name: string): string {
  return name.replace(/[^\d一二三四五六七八九十]/g, '');
}

function shareAlike(a: string, b: string): number {
  let slips = 0;
  for (let at = 0; at < a.length && slips < 2; at++) if (a[at] !== b[at]) slips++;
  return slips === 0 || (slips === 1 && a.length >= SHORTEST_FOR_A_SLIP) ? 1 - slips / a.length : 0;
}

function shareKept(short: string, long: string): number {
  let found = 0;
  for (let at = 0; at < long.length; at++) if (long[at] === short[found]) found++;
  return found === short.length ? short.length / long.length : 0;
}
