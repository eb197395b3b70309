import { compareNames } from '@/lib/backend/reading/names/same';
import { TYPE } from '@/lib/domain/notice-types';
import type { Clues } from '../clues';
import { isUnique } from '../clues/number';
import { isOdd } from '../sums';
import { WITHIN } from '../windows';

/** What two notices have in common, when that is enough for one project, or for a project and its re-tender. */
export interface Kinship {
  /**
   * `lot`: one is a lot of the other, or both are lots of one. `longer`: one adds a lot or a round in another way.
   * `unlike`: they come from two schemes of numbering.
   */
  number: 'same' | 'lot' | 'longer' | 'unlike' | 'other' | 'unknown';
  name: boolean;
  /** They announce one result: the same winner and sum, to the fen, and enough else. */
  deal: boolean;
}

export function kinshipOf(a: Clues, b: Clues): Kinship | null {
  const days = Math.abs(a.day - b.day);
  if (a.sample !== b.sample || days > WITHIN.sameNumber) return null;
  const shared = sharedNames(a, b);
  const buyers = compareBuyers(a, b, shared);
  const number = compareNumbers(a, b);
  const mayBeOne = buyers !== 'other' && nested(a.region?.slice(0, 4), b.region?.slice(0, 4));
  const deal = days <= WITHIN.repeat && shareADeal(a, b, number, mayBeOne, shared.length > 0);
  const name = shared.length > 0 && (buyers === 'same' || deal || (mayBeOne && namesOneProject(shared, a, b)));
  if (number !== 'same' && number !== 'lot')
    return deal || (name && days <= WITHIN.sameName) ? { number, name, deal } : null;
  if (isUnique(a.number) && (mayBeOne || shared.length > 0)) return { number, name: shared.length > 0, deal };
  return buyers === 'same' || name || deal ? { number, name, deal } : null;
}

/** An exchange's letter of award adds the lot to the number, and may word the name and the buyer in its own way. */
function shareADeal(a: Clues, b: Clues, number: Kinship['number'], mayBeOne: boolean, sharesName: boolean): boolean {
  if (a.wins.length === 0 || b.wins.length === 0) return false;
  const theirs = new Set(b.wins.map(({ winnerId, amount }) => `${winnerId} ${amount}`));
  const wins = a.wins.filter(({ winnerId, amount }) => theirs.has(`${winnerId} ${amount}`) && winnerId);
  const sums = wins.flatMap(({ amount }) => amount || []);
  if (wins.length === 0 || number === 'other') return false;
  if (sums.length === 0) return mayBeOne && sharesName && isRepost(a, b);
  if (number !== 'unknown' && number !== 'unlike') return mayBeOne || sharesName;
  if (!mayBeOne || a.type === TYPE.mall || b.type === TYPE.mall) return mayBeOne && isRepost(a, b);
  if (a.heading === b.heading && a.site !== b.site) return true;
  // Sister projects of one buyer begin alike, and one firm may win two at a round sum.
  const [one = '', other = ''] = [a.names[0], b.names[0]];
  const share = commonStart(one, other) / Math.max(one.length, other.length, 1);
  return share >= (sums.some(isOdd) ? 0.5 : 0.8) && (sums.some(isOdd) || a.stage !== b.stage || a.site !== b.site);
}

const isRepost = (a: Clues, b: Clues): boolean =>
  a.heading === b.heading && a.site !== b.site && Math.abs(a.day - b.day) <= WITHIN.repost;

function commonStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function sharedNames(a: Clues, b: Clues): string[] {
  return [
    ...a.names.filter((name) => b.names.includes(name) || b.plans.includes(name)),
    ...a.plans.filter((name) => b.names.includes(name)),
  ];
}

function compareBuyers(a: Clues, b: Clues, names: string[]): 'same' | 'other' | 'unknown' {
  if (!a.buyer || !b.buyer) return 'unknown';
  // A withheld name, such as 某单位, has no id.
  if (!a.buyerId || !b.buyerId) return a.buyer === b.buyer || a.buyerId !== b.buyerId ? 'unknown' : 'other';
  if (a.buyerId === b.buyerId) return 'same';
  if (nested(a.region, b.region) && ['equal', 'shortened'].includes(compareNames(a.buyer, b.buyer))) return 'same';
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

function compareNumbers(one: Clues, other: Clues): Kinship['number'] {
  const [a, b] = [one.number, other.number];
  if (!a || !b) return 'unknown';
  if (a === b) return 'same';
  // Calls whose numbers end differently may be rounds, and are told apart by their names and dates.
  const hasResult = one.wins.length > 0 || other.wins.length > 0;
  if (hasResult && (one.stem ?? a) === (other.stem ?? b)) return 'lot';
  if (a.startsWith(b) || b.startsWith(a)) return 'longer';
  const isOneScheme = a.slice(0, 3) === b.slice(0, 3) || (a.length === b.length && /^\d{30}/.test(a + b));
  return isOneScheme ? 'other' : 'unlike';
}

/** Whether one region lies in the other. An unknown one may. */
function nested(a?: string | null, b?: string | null): boolean {
  return !a || !b || a.startsWith(b) || b.startsWith(a);
}

/** Whether two notices can be about the same lot. One that names none is about all. */
export function lotsMeet(a: Pick<Clues, 'lots'>, b: Pick<Clues, 'lots'>): boolean {
  return a.lots.length === 0 || b.lots.length === 0 || a.lots.some((lot) => b.lots.includes(lot));
}
