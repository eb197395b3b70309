import { DATED_TERMS, datedTerms } from '@/lib/domain/facts';
import type { Clues } from '../clues';
import { sameSum } from '../sums';

export const TERMS = ['bidDeadline', 'documentDeadline', 'openingTime', 'budget', ...DATED_TERMS] as const;

/** The facts that later notices move. */
export type Terms = Pick<Clues, (typeof TERMS)[number]>;

export const NO_TERMS: Terms = {
  bidDeadline: null,
  documentDeadline: null,
  openingTime: null,
  budget: null,
  ...datedTerms(() => null),
};

// This runs several times for each notice that is stored, and spreading objects would be most of its time.
export const termsOf = (terms: Terms, budget = terms.budget): Terms => ({
  bondDeadline: terms.bondDeadline,
  siteVisit: terms.siteVisit,
  questionDeadline: terms.questionDeadline,
  bidDeadline: terms.bidDeadline,
  documentDeadline: terms.documentDeadline,
  openingTime: terms.openingTime,
  budget,
});

/** The terms that hold after a lot's call and all that followed it, in order. A suspended lot has no dates. */
export function replay(notices: Clues[]): { terms: Terms; isSuspended: boolean } {
  const terms = termsOf(NO_TERMS);
  let isSuspended = false;
  for (const [at, notice] of notices.entries()) {
    const earlier = notices.slice(0, at);
    const budget = budgetAfter(terms, notice, earlier);
    if (isEcho(notice, earlier)) {
      const isCurrent = notice.bidDeadline === terms.bidDeadline;
      terms.budget = budget;
      terms.documentDeadline ??= notice.documentDeadline;
      for (const term of DATED_TERMS) terms[term] ??= notice[term];
      if (isCurrent) terms.openingTime ??= notice.openingTime;
      isSuspended ||= notice.pause === 'suspends' && notice.stage === 'tender' && isCurrent;
      continue;
    }
    const isRedated = notice.bidDeadline !== null && notice.bidDeadline !== terms.bidDeadline;
    if (notice.pause === 'suspends' || (notice.pause === 'undated' && !isRedated)) isSuspended = true;
    else if (notice.pause === 'resumes' || isRedated) isSuspended = false;
    const bidDeadline = finer(terms.bidDeadline, notice.bidDeadline);
    terms.openingTime = notice.openingTime ?? openingAfter(terms, bidDeadline);
    terms.bidDeadline = bidDeadline;
    terms.documentDeadline = notice.documentDeadline ?? terms.documentDeadline;
    terms.budget = budget;
    for (const term of DATED_TERMS) terms[term] = notice[term] ?? terms[term];
  }
  return { terms: isSuspended ? termsOf(NO_TERMS, terms.budget) : terms, isSuspended };
}

/** A notice that names the day again, without its hour, does not take the hour away. */
function finer(known: string | null, stated: string | null): string | null {
  return stated === null || known?.startsWith(stated) ? known : stated;
}

/** A late copy still carries the dates that were moved since. */
function isEcho(notice: Clues, earlier: Clues[]): boolean {
  return earlier.some(
    ({ stage, site, heading, bidDeadline, pause }) =>
      stage === notice.stage &&
      (bidDeadline?.slice(0, 10) ?? null) === (notice.bidDeadline?.slice(0, 10) ?? null) &&
      (!notice.bidDeadline || !!bidDeadline?.startsWith(notice.bidDeadline)) &&
      (stage === 'tender' || (site !== notice.site && heading === notice.heading && pause === notice.pause)),
  );
}

/** Bids are opened when they close, so an opening that was at the old deadline moves with it. Any other is unknown. */
function openingAfter({ bidDeadline, openingTime }: Terms, deadline: string | null): string | null {
  if (bidDeadline === null || deadline === bidDeadline) return openingTime;
  return openingTime === bidDeadline ? deadline : null;
}

function budgetAfter({ budget }: Terms, notice: Clues, earlier: Clues[]): Terms['budget'] {
  const call = earlier.find(({ stage }) => stage === 'tender');
  if (call && notice.stage === 'correction' && notice.lots.join() !== call.lots.join()) return budget;
  if (budget === null || notice.budget === null) return budget ?? notice.budget;
  // A form repeats the first budget at the head of every later notice.
  if (earlier.some((each) => sameSum(each.budget, notice.budget))) return budget;
  // Of a divided call, a much smaller sum is one lot's.
  return call?.isDivided && !notice.isDivided && notice.budget < budget * 0.7 ? budget : notice.budget;
}
