import { DATED_TERMS } from './facts';
import { toQuery } from './route';

/** `pending` waits for a manager to approve a decision. `ended` is a purchase that its buyer called off. */
export const PURSUIT_STAGES = ['watching', 'pending', 'bid', 'submitted', 'won', 'lost', 'noBid', 'ended'] as const;

export type PursuitStage = (typeof PURSUIT_STAGES)[number];

export const OPEN_STAGES: PursuitStage[] = ['watching', 'pending', 'bid', 'submitted'];
export const CLOSED_STAGES = PURSUIT_STAGES.filter((stage) => !OPEN_STAGES.includes(stage));

/** Those in which a bid went in. */
export const ENTERED_STAGES: PursuitStage[] = ['submitted', 'won', 'lost'];

/** Those in which a deadline can still be missed. */
export const UNSUBMITTED_STAGES: PursuitStage[] = ['watching', 'pending', 'bid'];

export const MOST_AT_ONCE = 100;

/** The stages that need a manager's approval. */
export const DECISIONS = ['bid', 'noBid'] as const;

export type Decision = (typeof DECISIONS)[number];

/** Where each stage may lead, the usual step first. `pending` is never asked for: a decision waits there. */
export const NEXT_STAGES: Record<PursuitStage, PursuitStage[]> = {
  watching: ['bid', 'noBid', 'ended'],
  pending: [],
  bid: ['submitted', 'noBid', 'ended'],
  submitted: ['won', 'lost', 'ended', 'bid'],
  won: ['submitted', 'lost'],
  lost: ['submitted', 'won'],
  noBid: ['watching'],
  ended: ['watching'],
};

/** Why we did not bid, or lost. */
export const REASONS = ['qualification', 'solution', 'price', 'rival', 'time', 'smallFirms', 'risk', 'other'] as const;

export type Reason = (typeof REASONS)[number];

export const PURSUIT_DATES = ['documentDeadline', 'bidDeadline', ...DATED_TERMS, 'nextStepOn'] as const;

export type PursuitDate = (typeof PURSUIT_DATES)[number];

export function takesReason(stage: PursuitStage): boolean {
  return stage === 'noBid' || stage === 'lost';
}

/** The decision that a move amounts to. Taking back a submission returns to one that was already approved. */
export function decisionIn(from: PursuitStage, to: PursuitStage): Decision | null {
  return from === 'submitted' ? null : (DECISIONS.find((decision) => decision === to) ?? null);
}

export function pursuitAddress(id: string): string {
  return `/keyProjects/${id}`;
}

/** `from` is the page to come back to. */
export function handOnAddress(noticeIds: string[], from: string): string {
  return `/keyProjects/handOn${toQuery({ ids: noticeIds.join(), from })}`;
}
