import { isDeepStrictEqual } from 'node:util';
import { sameName } from '@/lib/backend/reading/names/same';
import type { Facts } from '@/lib/contract/facts';
import type { Fen } from '@/lib/domain/money';
import type { Stage } from '@/lib/domain/project-stages';
import type { Amendment, Clues, Win } from './clues';
import { sameSum } from './sums';

export type Result = Pick<Facts, 'winners' | 'awardAmount'>;

/** A project's notices, with what later corrections say of a result put into that result. */
export function withAmendedResults(members: Clues[], reposts: Map<string, string>): Clues[] {
  const dayOf = ({ id, day }: Clues): number => members.find((each) => each.id === reposts.get(id))?.day ?? day;
  return members.reduce<Clues[]>((notices, correction) => {
    const { amends } = correction;
    if (!amends) return notices;
    const earlier = notices.filter((each) => dayOf(each) <= correction.day);
    const stages: Stage[] = amends.ofContract ? ['contract'] : ['award', 'candidates'];
    const stage = stages.find((each) => earlier.some((notice) => notice.stage === each));
    // A result that is published anew in full stands for one that we never had.
    const isInFull = amends.wins.every(({ winner, amount }) => winner && amount);
    if (isInFull && notices.every(({ wins }) => wins.length === 0))
      return notices.map((each) => (each === correction ? { ...each, stage: 'award', wins: amends.wins } : each));
    const results = earlier.filter((each) => each.stage === stage);
    const known = results.flatMap(({ wins }) => wins);
    const changes = new Map(
      amends.wins.flatMap((win) => meantBy(win, known, amends).map((old) => [old, amended(old, win, amends)] as const)),
    );
    return notices.map((notice) =>
      notice.wins.some((win) => changes.has(win))
        ? { ...notice, wins: notice.wins.map((win) => changes.get(win) ?? win) }
        : notice,
    );
  }, members);
}

/** The winners and sum that now hold for each result that a correction has changed. */
export function amendedResults(members: Clues[], reposts: Map<string, string>): Map<string, Result> {
  const results = new Map<string, Result>();
  if (!members.some(({ amends }) => amends)) return results;
  for (const [at, { id, wins }] of withAmendedResults(members, reposts).entries()) {
    const stated = members[at];
    if (!stated || stated.amends || isDeepStrictEqual(wins, stated.wins)) continue;
    const sum = wins.reduce((total, { amount }) => total + (amount ?? NaN), 0);
    const isRepriced = wins.some(({ amount }, row) => amount !== stated.wins[row]?.amount);
    results.set(id, {
      winners: [...new Set(wins.flatMap(({ winner }) => winner ?? []))],
      awardAmount: isRepriced ? sum || null : stated.awardAmount,
    });
  }
  return results;
}

/** The mentions of the one lot that a correction means. Where there is no telling, it changes none. */
function meantBy(win: Win, known: Win[], { wins, firms, sums }: Amendment): Win[] {
  const possible = known.filter(({ lotKey }) => !lotKey || !win.lotKey || lotKey === win.lotKey);
  const signs: ((old: Win) => boolean)[] = [
    ({ lotKey }) => lotKey !== null && lotKey === win.lotKey,
    ({ winnerId }) => winnerId !== null && winnerId === win.winnerId,
    ({ amount }) => sums.some((sum) => sameSum(sum, amount)),
    ({ winner }) => winner !== null && firms.some((firm) => firm.endsWith(winner)),
  ];
  const likeliest = signs.reduce((left, sign) => (left.some(sign) ? left.filter(sign) : left), possible);
  const isOneLot = new Set(likeliest.map(({ winnerId, amount }) => `${winnerId} ${amount}`)).size === 1;
  const isNamed = likeliest.some((old) => signs.slice(0, 2).some((sign) => sign(old)));
  const isUnchanged = (old: Win): boolean => wins.some((each) => each !== win && each.winnerId === old.winnerId);
  return isOneLot && (isNamed || wins.length === 1 || (known.length > 1 && !likeliest.some(isUnchanged)))
    ? likeliest
    : [];
}

/** A name that is put right keeps its sum. A runner-up who takes over has a price of its own. */
function amended(old: Win, win: Win, { changesHands }: Amendment): Win {
  const isAnother = win.winner !== null && !sameName(win.winner, old.winner ?? '');
  return {
    ...old,
    ...(isAnother && { winner: win.winner, winnerId: win.winnerId, partners: win.partners }),
    amount: win.amount ?? (isAnother && changesHands ? null : old.amount),
  };
}

/**
 * A total that staff corrected counts at once. Lots that come to more share it in proportion, in the notices that
 * repeat them too, until staff have corrected the lots. Where they come to less, the rest is a win with no winner.
 */
export function withCorrectedTotals(members: Clues[]): Clues[] {
  const shares = new Map<string, Fen>();
  const keyOf = ({ winnerId, amount }: Win): string => `${winnerId} ${amount}`;
  const filled = members.map((notice) => {
    const { layers, awardAmount: total, wins } = notice;
    if (!layers || total === null || total === layers.read.awardAmount || wins.length < 2) return notice;
    const sum = wins.reduce((soFar, { amount }) => soFar + (amount ?? 0), 0);
    if (sum < total && wins.every(({ amount }) => amount !== null)) {
      const rest = { lot: null, lotKey: null, winner: null, winnerId: null, amount: total - sum, rate: null };
      return { ...notice, wins: [...wins, rest] };
    }
    if (sum <= total) return notice;
    let [before, given] = [0, 0];
    const shared = wins.map((win) => {
      if (win.amount === null) return win;
      const amount = Math.round(((before += win.amount) / sum) * total) - given;
      given += amount;
      shares.set(keyOf(win), amount);
      return { ...win, amount };
    });
    return { ...notice, wins: shared };
  });
  if (shares.size === 0) return filled;
  return filled.map((notice, at) =>
    notice === members[at]
      ? { ...notice, wins: notice.wins.map((win) => ({ ...win, amount: shares.get(keyOf(win)) ?? win.amount })) }
      : notice,
  );
}
