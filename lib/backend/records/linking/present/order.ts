import type { Clues } from '../clues';

const dayOf = ({ bidDeadline }: Clues): string => bidDeadline?.slice(0, 10) ?? '';
const hasHour = ({ publishedAt }: Clues): boolean => publishedAt.length > 10;
const quotes = (one: Clues, other: Clues): number => Number(one.quotes.includes(dayOf(other)));

/** Of two corrections of one day, the later has the higher count, or the later hour, or quotes the other's date. */
function compareCorrections(a: Clues, b: Clues): number {
  return (
    (a.revision ?? 1) - (b.revision ?? 1) ||
    (hasHour(a) && hasHour(b) ? a.publishedAt.localeCompare(b.publishedAt) : 0) ||
    quotes(a, b) - quotes(b, a) ||
    // Dates are put off far more often than they are brought forward.
    (a.bidDeadline ?? '').localeCompare(b.bidDeadline ?? '')
  );
}

/** A project's calls and corrections, in the order in which they took effect. `members` are in that of the timeline. */
export function inOrderOfEffect(members: Clues[]): Clues[] {
  const rank = ({ stage }: Clues): number => Number(stage === 'correction');
  return members
    .filter(({ stage }) => stage === 'tender' || stage === 'correction')
    .sort((a, b) => a.day - b.day || rank(a) - rank(b) || rank(a) * compareCorrections(a, b));
}
