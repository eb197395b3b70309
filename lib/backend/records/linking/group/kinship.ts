import { compareNames } from '@/lib/backend/reading/names/same';
import type { Fen } from '@/lib/domain/money';
import type { Clues } from '../clues';
import { WITHIN } from '../windows';

/** What two notices have in common, when that is enough for one project, or for a project and its re-tender. */
export interface Kinship {
  /** `longer`: one adds a lot or a round to the other. `unlike`: they come from two schemes of numbering. */
  number: 'same' | 'longer' | 'unlike' | 'other' | 'unknown';
  name: boolean;
}

export function kinshipOf(a: Clues, b: Clues): Kinship | null {
  const days = Math.abs(a.day - b.day);
  if (a.sample !== b.sample || days > WITHIN.sameNumber) return null;
  const shared = sharedNames(a, b);
  const buyers = compareBuyers(a, b, shared);
  const number = compareNumbers(a.number, b.number);
  const mayBeOne = buyers !== 'other' && nested(a.region?.slice(0, 4), b.region?.slice(0, 4));
  // An exchange's letter of award adds the lot to the number, and may spell the buyer in its own way.
  const isLetter = number === 'longer' && shareAWin(a, b);
  const name = shared.length > 0 && (buyers === 'same' || isLetter || (mayBeOne && namesOneProject(shared, a, b)));
  if (number !== 'same') return name && days <= WITHIN.sameName ? { number, name } : null;
  if (isUnique(a.number) && (mayBeOne || shared.length > 0)) return { number, name: shared.length > 0 };
  return buyers === 'same' || name ? { number, name } : null;
}

function sharedNames(a: Clues, b: Clues): string[] {
  return [
    ...a.names.filter((name) => b.names.includes(name) || b.plans.includes(name)),
    ...a.plans.filter((name) => b.names.includes(name)),
  ];
}

function shareAWin(a: Clues, b: Clues): boolean {
  return a.wins.some(({ winnerId, amount }) =>
    b.wins.some((win) => winnerId && amount && win.winnerId === winnerId && win.amount === amount),
  );
}

function compareBuyers(a: Clues, b: Clues, names: string[]): 'same' | 'other' | 'unknown' {
  if (!a.buyer || !b.buyer) return 'unknown';
  // A withheld name, such as 某单位, has no id.
  if (!a.buyerId || !b.buyerId) return a.buyer === b.buyer || a.buyerId !== b.buyerId ? 'unknown' : 'other';
  const isShortened = ['equal', 'shortened'].includes(compareNames(a.buyer, b.buyer)) && nested(a.region, b.region);
  if (a.buyerId === b.buyerId || isShortened) return 'same';
  // A hospital's building may be bought by a builder, while another notice takes the hospital for the buyer.
  const namesUser =
    a.buyer !== b.buyer && [a.buyer, b.buyer].some((buyer) => names.some((name) => name.startsWith(buyer)));
  return namesUser ? 'unknown' : 'other';
}

/** Whether a name is one project's even though the buyer is not known: it says whose it is, or the place does. */
function namesOneProject(names: string[], a: Clues, b: Clues): boolean {
  if (names.some((name) => name.length >= 10 && /^[^某]{2,20}?(?:[省市县区局厅院校]|公司|大学|中心)/.test(name)))
    return true;
  const inOneCity = [a, b].every(({ region }) => (region?.length ?? 0) >= 4) && nested(a.region, b.region);
  return inOneCity && names.some((name) => name.length >= (a.site === b.site ? 6 : 10));
}

function compareNumbers(a: string | null, b: string | null): Kinship['number'] {
  if (!a || !b) return 'unknown';
  if (a === b) return 'same';
  if (a.startsWith(b) || b.startsWith(a)) return 'longer';
  return a.slice(0, 3) === b.slice(0, 3) ? 'other' : 'unlike';
}

/** Many buyers have a CG-2026-001. */
function isUnique(number: string | null): boolean {
  return (number ?? '').replace(/20\d\d/, '').length >= 8;
}

/** Whether one region lies in the other. An unknown one may. */
function nested(a?: string | null, b?: string | null): boolean {
  return !a || !b || a.startsWith(b) || b.startsWith(a);
}

/** Whether two notices can be about the same lot. One that names none is about all. */
export function lotsMeet(a: Pick<Clues, 'lots'>, b: Pick<Clues, 'lots'>): boolean {
  return a.lots.length === 0 || b.lots.length === 0 || a.lots.some((lot) => b.lots.includes(lot));
}

/** Equal, but for the rounding to 0.01 万元 that portals do. */
export function sameSum(a: Fen | null, b: Fen | null): boolean {
  return a !== null && b !== null && Math.abs(a - b) <= Math.min(5_000, a / 100);
}

export function sumsDiffer(a: Fen | null, b: Fen | null): boolean {
  return a !== null && b !== null && !sameSum(a, b);
}
