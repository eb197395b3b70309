import type { Clues, Win } from './clues';
import { sameSum, sumsDiffer } from './group/kinship';

/** The stages that give a lot to a supplier, the surest first. */
const BASES = ['contract', 'award', 'candidates'] as const;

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

type Match = (line: Line, win: Win, basis: Basis) => boolean;

const sameWinner = (a: Win, b: Win): boolean => a.winnerId !== null && a.winnerId === b.winnerId;
const isSeenIn = ({ mentions }: Line, basis: Basis): boolean => mentions.some(({ notice }) => notice.stage === basis);
const lotsDiffer = (a: Win, b: Win): boolean => a.lotKey !== null && b.lotKey !== null && a.lotKey !== b.lotKey;

/** The ways in which a win can be a lot that is known already, the surest first. */
const MATCHES: Match[] = [
  (line, win) =>
    [line, ...line.mentions.map((each) => each.win)].some(
      (known) => sameWinner(known, win) && sameSum(known.amount, win.amount),
    ),
  // Two awards or contracts of one supplier with different sums are two lots, unless they say that they are one.
  (line, win, basis) => sameWinner(line, win) && (!isSeenIn(line, basis) || !sumsDiffer(line.amount, win.amount)),
  (line, win, basis) => win.lotKey !== null && line.lotKey === win.lotKey && basis !== 'contract',
  (line, win) => (!line.winner || !win.winner) && !sumsDiffer(line.amount, win.amount),
  // The first candidate did not win, or the list of candidates was published anew.
  (_line, _win, basis) => basis === 'candidates',
];

/** Another supplier signed in the end. In a divided project that contract is likelier to be for another lot. */
const CHANGED_HANDS: Match = (line, _win, basis) => !isSeenIn(line, basis);

/** A project's lots, each counted once. Its notices are in the order of the timeline. */
export function linesOf(members: Clues[], wasRetendered: boolean): Line[] {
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
  return kept.sort((a, b) => (a.lotKey ?? '').localeCompare(b.lotKey ?? '', 'en', { numeric: true }));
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
  if (line.amount === null && line.rate === null && line.winnerId === win.winnerId) {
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
      (lots.length > 0 ? lots.includes(line.lotKey ?? '') : isWhole || line.basis === 'candidates'),
  );
}
