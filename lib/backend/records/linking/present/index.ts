import { datedTerms } from '@/lib/domain/facts';
import type { ProjectState } from '@/lib/domain/project-stages';
import type { Clues } from '../clues';
import { BASES, type Line } from '../lines';
import { presentLots, STATE_OF_BASIS, type PresentLot } from './lots';
import { NO_TERMS, termsOf, type Terms } from './terms';

/**
 * A project's present facts. Every screen, message and file gets them from here, through what `relink` stores.
 * They do not depend on the clock: the dates are those of the lot that closes last.
 */
export interface Present extends Terms {
  state: ProjectState | null;
  buyer: string | null;
  lots: PresentLot[];
  /** The terms that now hold for each of its notices. */
  termsFor(notice: Clues): Terms;
}

const isRunning = ({ state }: PresentLot): boolean => state === 'bidding';

/** The lots that can still be bid on, or else all, by their deadlines. */
function byDeadline(lots: PresentLot[]): PresentLot[] {
  const running = lots.filter((lot) => isRunning(lot) && lot.bidDeadline);
  const dated = running.length > 0 ? running : lots.filter(({ bidDeadline }) => bidDeadline);
  return (dated.length > 0 ? dated : lots).toSorted((a, b) => (a.bidDeadline ?? '').localeCompare(b.bidDeadline ?? ''));
}

export function presentOf(members: Clues[], lines: Line[], wasRetendered: boolean): Present {
  const all = presentLots(members, lines);
  const lots = all.filter(({ isOvertaken }) => !isOvertaken);
  const told = members.toReversed();
  const state = stateOf(members, lots, lines, wasRetendered);
  const dated = state === 'suspended' ? undefined : byDeadline(lots).at(-1);
  const budget = budgetOf(lots) ?? told.find((notice) => notice.budget !== null)?.budget ?? null;
  return Object.assign(termsOf(dated ?? NO_TERMS, budget), {
    state,
    buyer: [...lots.map(({ notices }) => notices[0]), ...told].find(({ buyerName }) => buyerName)?.buyerName ?? null,
    lots,
    termsFor: (notice: Clues) =>
      termsFor(
        notice,
        all.filter(({ notices }) => notices.includes(notice)),
      ),
  });
}

/** A call shows its nearest lot's terms. A correction shows those that it speaks of, so it is not a second call. */
function termsFor(notice: Clues, lots: PresentLot[]): Terms {
  const [nearest] = byDeadline(lots);
  if (!nearest) return termsOf(notice);
  const budget = nearest.notices[0].lots.join() === notice.lots.join() ? nearest.budget : notice.budget;
  if (notice.stage === 'tender') return termsOf(nearest, budget);
  return {
    ...datedTerms((term) => notice[term] && nearest[term]),
    bidDeadline: notice.bidDeadline && nearest.bidDeadline,
    documentDeadline: notice.documentDeadline && nearest.documentDeadline,
    openingTime: notice.openingTime && nearest.openingTime,
    budget: notice.budget,
  };
}

/** Calls for single lots state their own budgets, or each repeats the whole. */
function budgetOf(lots: PresentLot[]): Terms['budget'] {
  const whole = lots.findLast(({ budget, notices }) => budget !== null && notices[0].lots.length === 0);
  const parts = new Set(lots.flatMap(({ budget }) => budget ?? []));
  return whole?.budget ?? (parts.size > 0 ? [...parts].reduce((sum, part) => sum + part) : null);
}

/** How far a project has come. Whether a call has closed depends on the time, and is worked out when it is shown. */
function stateOf(members: Clues[], lots: PresentLot[], lines: Line[], wasRetendered: boolean): ProjectState | null {
  const basis = BASES.find((each) => lines.some((line) => line.basis === each));
  if (basis) {
    // One lot may be awarded while another still takes bids.
    const decidedOn =
      lines
        .map(({ notice }) => notice.publishedAt.slice(0, 10))
        .sort()
        .at(-1) ?? '';
    const isOpen = lots.some((lot) => isRunning(lot) && (lot.bidDeadline ?? '').slice(0, 10) > decidedOn);
    return isOpen && !wasRetendered ? 'bidding' : STATE_OF_BASIS[basis];
  }
  const hasEnd = members.some(({ stage }) => stage === 'termination');
  if (wasRetendered || (hasEnd && lots.every(({ state }) => state === 'terminated'))) return 'terminated';
  if (lots.length > 0) return lots.some(isRunning) ? 'bidding' : 'suspended';
  return members.some(({ stage }) => stage === 'intention') ? 'planned' : null;
}
