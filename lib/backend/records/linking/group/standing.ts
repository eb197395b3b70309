import type { Line } from '@/lib/backend/records/linking/lines';
import type { ProjectState } from '@/lib/domain/project-stages';
import type { Clues } from '../clues';
import { lotsMeet } from './kinship';
import { WITHIN } from '../windows';

export type Deadlines = Pick<Clues, 'bidDeadline' | 'documentDeadline'>;

/** A notice's deadlines as they hold now: the last correction that gives one moves it. */
export function deadlinesOf(notice: Clues, members: Clues[]): Deadlines {
  const mayMove = notice.stage === 'tender' || notice.stage === 'correction';
  // A late repost of the call still carries the old dates, so a call is moved by earlier corrections too.
  const corrections = members.filter(
    (member) =>
      mayMove && member.stage === 'correction' && lotsMeet(member, notice) && member.day >= notice.day - WITHIN.repost,
  );
  const latest = (field: keyof Deadlines): string | null =>
    notice.stage === 'correction' && !notice[field]
      ? null
      : (corrections.findLast((each) => each[field])?.[field] ?? notice[field]);
  return { bidDeadline: latest('bidDeadline'), documentDeadline: latest('documentDeadline') };
}

/** The deadline of the project's latest call. */
export function bidDeadlineOf(members: Clues[]): string | null {
  const call = members.findLast(
    ({ stage, bidDeadline }) => bidDeadline && (stage === 'tender' || stage === 'correction'),
  );
  return call ? deadlinesOf(call, members).bidDeadline : null;
}

/** How far a project has come. Whether a call has closed depends on the time, and is worked out when it is shown. */
export function stateOf(members: Clues[], lines: Line[], wasRetendered: boolean): ProjectState | null {
  if (lines.some(({ basis }) => basis === 'contract')) return 'contracted';
  if (lines.some(({ basis }) => basis === 'award')) return 'awarded';
  if (lines.length > 0) return 'candidates';
  const calls = members.filter(({ stage }) => stage === 'tender');
  const ends = members.filter(({ stage }) => stage === 'termination');
  // One of the call's own day may end an earlier call, and an open call that is shown as ended costs a bid.
  const hasEnded = (call: Clues): boolean =>
    ends.some((end) => end.day > call.day && lotsMeet(end, call) && !(call.isDivided && end.lots.length > 0));
  if (wasRetendered || (ends.length > 0 && calls.every(hasEnded))) return 'terminated';
  if (calls.length > 0 || bidDeadlineOf(members)) return 'bidding';
  return members.some(({ stage }) => stage === 'intention') ? 'planned' : null;
}
