import { sameName } from '@/lib/backend/reading/names/same';
import type { Clues, Win } from './clues';
import { withAmendedResults, withCorrectedTotals } from './restated';
import { isOdd, sameSum, sumsDiffer } from './sums';

/** The stages that give a lot to a supplier, the surest first. */
export const BASES = ['contract', 'award', 'candidates'] as const;

export type Basis = (typeof BASES)[number];

interface Mention {
  notice: Clues;
  win: Win;
}

/** One lot of a project, as its surest notice has it. */
export interface Line extends Win {
  basis: Basis;
  notice: Clues;
  /** The notice whose date it is counted under: the award, so that a contract does not move it to another month. */
  datedBy: Clues;
  mentions: Mention[];
}

const BY_NUMBER = new Intl.Collator('en', { numeric: true });

type Match = (line: Line, win: Win, basis: Basis) => boolean;

const sameWinner = (a: Win, b: Win): boolean => a.winnerId !== null && a.winnerId === b.winnerId;
const isSeenIn = ({ mentions }: Line, basis: Basis): boolean => mentions.some(({ notice }) => notice.stage === basis);
const lotsDiffer = (a: Win, b: Win): boolean => a.lotKey !== null && b.lotKey !== null && a.lotKey !== b.lotKey;

const firmsOf = ({ winner, partners = [] }: Win): string[] => (winner ? [winner, ...partners] : []);
const shareAFirm = (a: Win, b: Win): boolean =>
  firmsOf(a).some((one) => firmsOf(b).some((other) => sameName(one, other)));

/** A fee or a rate that a list gives in place of the sum. */
const isToken = (a: Win, b: Win): boolean => a.amount !== null && a.amount * 1000 < (b.amount ?? 0);

/** The ways in which a win can be a lot that is known already, the surest first. */
const MATCHES: Match[] = [
  (line, win) =>
    [line, ...line.mentions.map((each) => each.win)].some(
      (known) => sameWinner(known, win) && sameSum(known.amount, win.amount),
    ),
  // A consortium is named by its leader in one notice and by all its members in the next, or has a notice a member.
  (line, win) => line.amount !== null && line.amount === win.amount && (isOdd(line.amount) || shareAFirm(line, win)),
  // Two awards or contracts of one supplier with different sums are two lots, unless they say that they are one.
  (line, win, basis) => sameWinner(line, win) && (!isSeenIn(line, basis) || !sumsDiffer(line.amount, win.amount)),
  (line, win) => sameWinner(line, win) && (isToken(line, win) || isToken(win, line)),
  (line, win, basis) => win.lotKey !== null && line.lotKey === win.lotKey && basis !== 'contract',
  (line, win) => (!line.winner || !win.winner) && !sumsDiffer(line.amount, win.amount),
  // The first candidate did not win, or the list of candidates was published anew.
  (_line, _win, basis) => basis === 'candidates',
];

/** Another supplier signed in the end. In a divided project that contract is likelier to be for another lot. */
const CHANGED_HANDS: Match = (line, _win, basis) => !isSeenIn(line, basis);

/** A project's lots, each counted once. Its notices are in the order of the timeline. */
export function linesOf(all: Clues[], reposts: Map<string, string>, wasRetendered: boolean): Line[] {
  if (all.every(({ wins, amends }) => wins.length === 0 && !amends)) return [];
  const restated = withAmendedResults(withCorrectedTotals(all), reposts);
  const members = withoutFalseLots(restated).filter((member) => !addsNothing(member, restated, reposts));
  const isDivided = members.some((member) => member.isDivided || member.lots.length > 0);
  let lines: Line[] = [];
  for (const basis of BASES) {
    const notices = members.filter(({ stage }) => stage === basis).reverse();
    lines = lines.flatMap((line) => dividedAmong(notices, line));
    enter(lines, notices, basis, isDivided ? MATCHES : [...MATCHES, CHANGED_HANDS]);
  }
  const kept = lines.filter(
    (line) => !isVoid(line, members, lines.length) && !(wasRetendered && line.basis === 'candidates'),
  );
  kept.sort((a, b) => BY_NUMBER.compare(a.lotKey ?? '', b.lotKey ?? ''));
  return [...kept, ...(kept.length === lines.length ? remainders(kept) : [])];
}

/** A repost takes part only to supply what its original leaves out. */
function addsNothing({ id, wins }: Clues, members: Clues[], reposts: Map<string, string>): boolean {
  const originalId = reposts.get(id);
  const original = originalId && members.find((member) => member.id === originalId);
  const stated = (some: Win[]): number => some.flatMap(({ winner, amount }) => [winner, amount]).filter(Boolean).length;
  return !!original && wins.length > 0 && stated(wins) <= stated(original.wins);
}

/** When a site gives one lot to several firms on one day, it is the label that is wrong: each has won something. */
function withoutFalseLots(members: Clues[]): Clues[] {
  const labelOf = ({ site, day, stage }: Clues, { lotKey }: Win): string => [site, day, stage, lotKey].join();
  const awarded = new Map<string, { notice: Clues; win: Win }>();
  const contested = new Set<string>();
  for (const notice of members.filter(({ stage }) => stage === 'award')) {
    for (const win of notice.wins.filter(({ lotKey, winnerId }) => lotKey && winnerId)) {
      const other = awarded.get(labelOf(notice, win));
      if (!other) awarded.set(labelOf(notice, win), { notice, win });
      else if (other.notice !== notice && !sameWinner(other.win, win)) contested.add(labelOf(notice, win));
    }
  }
  if (contested.size === 0) return members;
  return members.map((notice) => ({
    ...notice,
    wins: notice.wins.map((win) => (contested.has(labelOf(notice, win)) ? { ...win, lot: null, lotKey: null } : win)),
  }));
}

/** A result's total counts even where its lots' own sums are not known: what the others leave is a row of its own. */
function remainders(lines: Line[]): Line[] {
  const unpriced = lines.filter(({ amount, rate }) => amount === null && rate === null);
  const counted = new Set<Line>();
  return [...new Set(unpriced.map(({ notice }) => notice))].flatMap((notice) => {
    const own = lines.filter(({ mentions }) => mentions.some((mention) => mention.notice === notice));
    const rest = own.reduce((left, { amount }) => left - (amount ?? 0), notice.awardAmount ?? 0);
    const [first] = own;
    if (!first || own.length < 2 || rest <= 0 || own.some((line) => counted.has(line))) return [];
    if (sameSum(notice.awardAmount, (notice.awardAmount ?? 0) - rest)) return [];
    for (const line of own) counted.add(line);
    const win = { lot: null, lotKey: null, winner: null, winnerId: null, amount: rest, rate: null };
    return { ...first, ...win, notice, mentions: [{ notice, win }] };
  });
}

/** One contract may cover all the lots that a supplier won. It then stands for each of them. */
function dividedAmong(notices: Clues[], line: Line): Line[] {
  const own = notices.flatMap(({ wins }) =>
    wins
      .filter((win) => sameWinner(line, win))
      .map((win, index) => [win.lotKey ?? `${index} ${win.amount}`, win] as const),
  );
  const lots = [...new Map(own).values()];
  const total = lots.reduce((sum, { amount }) => sum + (amount ?? NaN), 0);
  if (lots.length < 2 || !sameSum(line.amount, total)) return [line];
  return lots.map((win) => ({ ...line, ...win }));
}

/** Enters all of one stage's wins together, so that a weak match never takes the lot of a better one. */
function enter(lines: Line[], notices: Clues[], basis: Basis, matches: Match[]): void {
  const waiting = new Set(notices.flatMap((notice) => notice.wins.map((win) => ({ notice, win }))));
  const join = (rule: Match): boolean => {
    const fits = (line: Line, { notice, win }: Mention): boolean =>
      !lotsDiffer(line, win) && !line.mentions.some((each) => each.notice === notice) && rule(line, win, basis);
    const pairs = [...waiting].flatMap((mention) =>
      lines.filter((line) => fits(line, mention)).map((line) => ({ line, mention })),
    );
    for (const { line, mention } of pairs.sort((a, b) => gap(a.line, a.mention.win) - gap(b.line, b.mention.win))) {
      if (!fits(line, mention) || !waiting.delete(mention)) continue;
      fillGaps(line, mention.win, basis);
      line.mentions = [...line.mentions, mention];
      if (basis === 'award' && mention.notice.day <= line.datedBy.day) line.datedBy = mention.notice;
    }
    return pairs.length > 0;
  };
  for (const notice of notices) {
    while (matches.some(join));
    for (const mention of [...waiting].filter((each) => each.notice === notice)) {
      waiting.delete(mention);
      lines.push({ ...mention.win, basis, notice, datedBy: notice, mentions: [mention] });
    }
  }
}

function gap(a: Win, b: Win): number {
  return a.amount === null || b.amount === null ? Number.MAX_SAFE_INTEGER : Math.abs(a.amount - b.amount);
}

function fillGaps(line: Line, win: Win, basis: Basis): void {
  line.lot ??= win.lot;
  line.lotKey ??= win.lotKey;
  // A first candidate need not have won, so it fills in nothing unless the award names it too.
  if (!line.winner && (basis !== 'candidates' || sameSum(line.amount, win.amount))) {
    Object.assign(line, { winner: win.winner, winnerId: win.winnerId });
  }
  const isUnpriced = (line.amount === null && line.rate === null) || (line.basis === basis && isToken(line, win));
  if (isUnpriced && line.winnerId === win.winnerId) {
    Object.assign(line, { amount: win.amount, rate: win.rate });
  }
}

/** Whether a later termination undid it. One that names no lot may be about another lot of a divided project. */
function isVoid(line: Line, members: Clues[], lotCount: number): boolean {
  const isWhole = lotCount === 1 && line.lotKey === null && !members.some(({ isDivided }) => isDivided);
  return members.some(
    ({ stage, day, lots }) =>
      stage === 'termination' &&
      line.basis !== 'contract' &&
      day > line.notice.day &&
      (lots.length > 0 ? lots.includes(line.lotKey ?? (isWhole ? '1' : '')) : isWhole || line.basis === 'candidates'),
  );
}
