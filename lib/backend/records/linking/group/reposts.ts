import { TYPE } from '@/lib/domain/notice-types';
import type { Clues } from '../clues';
import { WITHIN } from '../windows';
import { sumsDiffer } from '../sums';

/** For each repost among a project's notices, the id of the copy that stands for it: the first with a body. */
export function findReposts(members: Clues[]): Map<string, string> {
  const groups: Clues[][] = [];
  for (const notice of members) {
    const group = groups.find((copies) => copies.every((copy) => isSameNotice(copy, notice)));
    if (group) group.push(notice);
    else groups.push([notice]);
  }
  return new Map(
    groups.flatMap((copies) => {
      const original = copies.find(({ hasBody }) => hasBody) ?? copies[0];
      return copies.flatMap((copy) => (original && copy !== original ? [[copy.id, original.id] as const] : []));
    }),
  );
}

/** Two notices of one site are never folded, however alike: the site itself says that they are two. */
export function isSameNotice(a: Clues, b: Clues): boolean {
  if (a.site === b.site || a.stage !== b.stage || Math.abs(a.day - b.day) > WITHIN.repost) return false;
  if (a.lots.join() !== b.lots.join() || sumsDiffer(a.budget, b.budget) || !winsAgree(a, b)) return false;
  if (a.bidDeadline && b.bidDeadline && a.bidDeadline.slice(0, 10) !== b.bidDeadline.slice(0, 10)) return false;
  if (a.pause !== b.pause && a.hasBody && b.hasBody) return false;
  if (a.heading === b.heading) return true;
  // A project has many corrections and contracts, so for those a number alone proves nothing.
  const isOneOfAKind =
    a.stage === 'tender'
      ? (a.type === TYPE.prequalification) === (b.type === TYPE.prequalification)
      : [a, b].every(namesWinner);
  return isOneOfAKind && a.number !== null && a.number === b.number;
}

const namesWinner = ({ wins }: Clues): boolean => wins.some(({ winner }) => winner);

function winsAgree(a: Clues, b: Clues): boolean {
  if (!namesWinner(a) || !namesWinner(b)) return true;
  const isIn = ({ wins }: Clues, other: Clues): boolean =>
    wins.every((win) =>
      other.wins.some(({ winnerId, amount }) => winnerId === win.winnerId && !sumsDiffer(amount, win.amount)),
    );
  return a.wins.length === b.wins.length && isIn(a, b) && isIn(b, a);
}
