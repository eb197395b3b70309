import type { Stage } from '@/lib/domain/project-stages';
import { TYPE } from '@/lib/domain/notice-types';
import type { Clues, Win } from '../clues';
import { sameSum, sumsDiffer } from '../sums';
import { lotsMeet, type Kinship } from './kinship';
import { isSameNotice } from './reposts';
import { WITHIN } from '../windows';

/** A project as it stands when a later notice asks to join, with how the notice is related to it. */
export interface Prospect {
  members: Clues[];
  round: number;
  kin: (Kinship & { member: Clues })[];
}

const byNumber = ({ kin }: Prospect): boolean => kin.some(({ number }) => number === 'same' || number === 'lot');

/** The notice is another site's copy of a member, of which that site has brought none yet. */
function holdsOriginal({ kin, members }: Prospect, notice: Clues): boolean {
  const isTaken = (original: Clues): boolean =>
    members.some(
      (each) => each.site === notice.site && each.heading === notice.heading && isSameNotice(original, each),
    );
  return kin.some(
    ({ member, number }) =>
      number !== 'other' && member.heading === notice.heading && isSameNotice(member, notice) && !isTaken(member),
  );
}

function at(project: Prospect, notice: Clues, ...stages: Stage[]): Clues[] {
  return project.members.filter((member) => stages.includes(member.stage) && lotsMeet(member, notice));
}

const isRecent = (earlier: Clues, notice: Clues, days: number = WITHIN.repost): boolean =>
  notice.day - earlier.day <= days;

const hasBegun = ({ members }: Prospect): boolean =>
  members.some(({ stage }) => stage !== 'intention' && stage !== 'other');

/** Whether a notice may continue a project. */
export function admits(project: Prospect, notice: Clues): boolean {
  const last = project.members.at(-1);
  if (!last || last.plans.length > 0 !== notice.plans.length > 0) return false;
  if (notice.stage === 'intention') {
    const twins = at(project, notice, 'intention');
    if (twins.length === 0) return project.members.every((member) => isRecent(member, notice));
    // A buyer lists many purchases under one name, such as 专用设备购置, so on one site only the sum tells a repeat.
    const repeats = (twin: Clues): boolean =>
      twin.site === notice.site ? sameSum(twin.budget, notice.budget) : !sumsDiffer(twin.budget, notice.budget);
    return twins.every((twin) => isRecent(twin, notice, WITHIN.repeat) && repeats(twin));
  }
  if (holdsOriginal(project, notice)) return true;
  // Each order in a mall is a purchase of its own, whatever it is called.
  const isOrder = ({ type, wins }: Clues): boolean => type === TYPE.mall && wins.some(({ winner }) => winner);
  if (!byNumber(project) && isOrder(notice) && project.members.some(isOrder)) return false;
  if (project.kin.some(({ deal }) => deal)) return true;
  if (!byNumber(project) && !mayJoinByName(project, last, notice)) return false;
  if (!hasBegun(project)) return true;
  if (!roundsAgree(project, notice)) return false;
  if (notice.stage === 'tender') return isSameCall(project, notice);
  return byNumber(project) || followsOn(project, notice);
}

function mayJoinByName(project: Prospect, last: Clues, notice: Clues): boolean {
  const { kin } = project;
  if (!kin.some(({ member }) => lotsMeet(member, notice))) return false;
  const isNumberedApart = kin.some(({ number, member }) => number === 'other' && member.stage !== 'intention');
  if (isNumberedApart) return amendsCall(project, notice);
  if (!hasBegun(project)) return isRecent(last, notice, WITHIN.plan);
  const isNumberedOtherwise = kin.some(({ number }) => number === 'unlike');
  return isRecent(last, notice, isNumberedOtherwise ? WITHIN.renumbered : WITHIN.quiet);
}

/** Some portals number announcements and not projects, so a call's correction has the next number of the series. */
function amendsCall(project: Prospect, notice: Clues): boolean {
  const calls = project.kin.filter(({ member, name }) => name && member.stage === 'tender' && lotsMeet(member, notice));
  const isItsOwn = ({ member }: Prospect['kin'][number]): boolean =>
    member.site === notice.site && isRecent(member, notice, WITHIN.repeat);
  return notice.stage === 'correction' && calls.some(isItsOwn) && !hasResult(project, notice);
}

function roundsAgree(project: Prospect, notice: Clues): boolean {
  const { round, stage } = notice;
  if (round === null) {
    if (project.round === 1 || stage !== 'termination' || isDue(project, notice)) return true;
    // Buyers end the failed round on the day that they call again, under the same number.
    return byNumber(project) && !at(project, notice, 'tender').some((call) => isRecent(call, notice, WITHIN.recall));
  }
  if (round === project.round) return true;
  if (round === 'again') return project.round > 1;
  // On a correction, （二次） may count the corrections of a call that is still open.
  if (stage === 'correction') return !hasEnded(project, notice);
  // The call said only 重新招标, or nothing, and so its round was a guess.
  return project.round > 1 && round > 1 && project.members.every((member) => typeof member.round !== 'number');
}

/** Whether a call for bids repeats the project's own, or adds a lot to it. */
function isSameCall(project: Prospect, notice: Clues): boolean {
  const calls = at(project, notice, 'tender');
  const isCopy = (call: Clues): boolean =>
    isRecent(call, notice) && call.round === notice.round && !sumsDiffer(call.budget, notice.budget);
  if (!project.kin.some(({ name }) => name) && calls.length > 0)
    return calls.some(isCopy) && calls.some(({ site }) => site !== notice.site);
  if (calls.some(isCopy)) return true;
  // A prequalification, or the announcement that a single source is meant, comes before the call itself.
  if (calls.length > 0 && calls.every(({ type }) => type === TYPE.prequalification || type === TYPE.singleSource)) {
    return (
      calls.every((call) => isRecent(call, notice, WITHIN.prequalified) && !sumsDiffer(call.budget, notice.budget)) &&
      !hasResult(project, notice)
    );
  }
  if (hasEnded(project, notice)) return false;
  return calls.length === 0 || (byNumber(project) && calls.some((call) => isRecent(call, notice, WITHIN.repeat)));
}

/** Whether a notice with the project's name, and no number to prove it, is a step that the project can take next. */
function followsOn(project: Prospect, notice: Clues): boolean {
  if (notice.stage === 'candidates' || notice.stage === 'award') {
    return at(project, notice, 'award', 'contract').every((member) =>
      isRecent(member, notice, repeatsResult(member, notice) ? WITHIN.repeatedResult : WITHIN.furtherAward),
    );
  }
  if (notice.stage !== 'contract') return true;
  const winners = at(project, notice, 'award').flatMap(({ wins }) => wins.flatMap(({ winnerId }) => winnerId ?? []));
  return winners.length === 0 || notice.wins.some(({ winnerId }) => !winnerId || winners.includes(winnerId));
}

/** A result is published again after an objection. A new purchase would hardly come to the same sum, to the fen. */
function repeatsResult(earlier: Clues, { wins }: Clues): boolean {
  const isKnown = ({ winnerId, amount }: Win): boolean =>
    amount !== null && earlier.wins.some((win) => win.winnerId === winnerId && win.amount === amount);
  return wins.length > 0 && wins.every(isKnown);
}

function hasResult(project: Prospect, notice: Clues): boolean {
  return at(project, notice, 'candidates', 'award', 'termination', 'contract').length > 0;
}

function hasEnded(project: Prospect, notice: Clues): boolean {
  const deadline = at(project, notice, 'tender', 'correction').findLast(({ bidDeadline }) => bidDeadline)?.bidDeadline;
  return hasResult(project, notice) || (!!deadline && deadline.slice(0, 10) < notice.publishedAt.slice(0, 10));
}

/** Whether a notice that a project does not admit is a new attempt at that same purchase. */
export function isRetenderOf(project: Prospect, notice: Clues): boolean {
  const last = project.members.at(-1);
  const named = project.kin.filter(({ name, member }) => name && lotsMeet(member, notice));
  if (!last || !hasBegun(project) || notice.stage === 'intention') return false;
  if (notice.round === 'again' || (notice.round ?? 1) > 1) {
    return (
      (named.length > 0 || byNumber(project)) && (notice.round === 'again' || Number(notice.round) >= project.round)
    );
  }
  if (notice.stage !== 'tender' || !isRecent(last, notice, WITHIN.quiet)) return false;
  // A lot that failed is called again under its own name and the project's number.
  if (named.length === 0) return byNumber(project) && hasResult(project, notice);
  return (
    at(project, notice, 'termination').length > 0 ||
    (byNumber(project) && at(project, notice, 'award', 'contract').length === 0)
  );
}

const isResult = ({ stage }: Clues): boolean => ['candidates', 'award', 'termination', 'contract'].includes(stage);

/** A result that comes with the re-tender, or before its bids are in, belongs to the earlier round. */
function isDue(project: Prospect, notice: Clues): boolean {
  const isOpen = ({ bidDeadline }: Clues): boolean =>
    (bidDeadline ?? '').slice(0, 10) > notice.publishedAt.slice(0, 10);
  return !at(project, notice, 'tender').some((call) => isRecent(call, notice) || isOpen(call));
}

/** Ranks the projects that would take a notice: by the number, then the name, then what else agrees. */
export function affinity(project: Prospect, notice: Clues): number {
  const { kin, members, round } = project;
  const sameWin = ({ wins }: Clues): boolean =>
    wins.some((win) =>
      notice.wins.some(({ winnerId, amount }) => win.winnerId === winnerId && !sumsDiffer(win.amount, amount)),
    );
  const signs = [
    kin.some(({ number }) => number === 'same'),
    holdsOriginal(project, notice),
    byNumber(project),
    kin.some(({ name, member }) => name && lotsMeet(member, notice)),
    notice.round === round,
    members.some(sameWin),
    isResult(notice) && isDue(project, notice),
    members.some(({ budget }) => sameSum(budget, notice.budget)),
  ];
  return signs.reduce((score, sign) => score * 2 + Number(sign), 0);
}
