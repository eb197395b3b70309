import { TYPE } from '@/lib/domain/notice-types';
import type { ProjectState } from '@/lib/domain/project-stages';
import type { Clues } from '../clues';
import type { Line } from '../lines';
import { WITHIN } from '../windows';
import { inOrderOfEffect } from './order';
import { replay, type Terms } from './terms';

/** What can be bid on by itself, as it stands now: one lot, or a whole call. */
export interface PresentLot extends Terms {
  lot: string | null;
  state: ProjectState;
  /** Its calls and corrections, in order. The first opened it. */
  notices: [Clues, ...Clues[]];
  /** A prequalification, or the announcement that a single source is meant, which the call itself has followed. */
  isOvertaken: boolean;
}

type Track = Pick<PresentLot, 'lot' | 'notices'>;

export const STATE_OF_BASIS = { contract: 'contracted', award: 'awarded', candidates: 'candidates' } as const;

const isCall = ({ stage }: Clues): boolean => stage === 'tender';
const isPrelude = ({ type }: Clues): boolean => type === TYPE.prequalification || type === TYPE.singleSource;
const shareName = (a: Clues, b: Clues): boolean => a.names.some((name) => b.names.includes(name));
const covers = ({ lots }: Clues, lot: string | null): boolean => lots.length === 0 || !lot || lots.includes(lot);

export function presentLots(members: Clues[], lines: Line[]): PresentLot[] {
  const notices = inOrderOfEffect(members);
  const tracks: Track[] = [];
  const singledOut = members.flatMap(({ stage, lots }) => (stage === 'tender' ? [] : lots));
  for (const call of notices.filter(isCall)) {
    for (const lot of lotsCalled(call, singledOut)) {
      const track = tracks.find((each) => each.lot === lot && isSameCall(each.notices[0], call, lot));
      if (track) track.notices.push(call);
      else tracks.push({ lot, notices: [call] });
    }
  }
  const mainCall = notices.find((each) => isCall(each) && !isPrelude(each));
  const isOvertaken = ({ notices: [first] }: Track): boolean =>
    !!mainCall && isPrelude(first) && first.day < mainCall.day;
  for (const correction of notices.filter((each) => !isCall(each))) {
    const isLate = !!mainCall && correction.day >= mainCall.day;
    const amended = tracksAmendedBy(correction, isLate ? tracks.filter((each) => !isOvertaken(each)) : tracks);
    for (const track of amended) track.notices.push(correction);
    if (amended.length === 0 && (correction.bidDeadline || correction.pause))
      for (const lot of lotsCalled(correction, [])) tracks.push({ lot, notices: [correction] });
  }
  return tracks.map((track) => {
    const [first] = track.notices;
    // Our copy of the call may be a late one, so it goes before corrections that are older than it.
    const ordered: Track['notices'] = [
      first,
      ...notices.filter((each) => each !== first && track.notices.includes(each)),
    ];
    const { isSuspended, terms } = replay(ordered);
    const state = outcomeOf(track, members, lines) ?? (isSuspended ? 'suspended' : 'bidding');
    return Object.assign(terms, { lot: track.lot, notices: ordered, state, isOvertaken: isOvertaken(track) });
  });
}

/** A call for all lots is taken apart only when a later notice singles one out. A second lot implies a first. */
function lotsCalled({ lots, listedLots }: Clues, singledOut: string[]): (string | null)[] {
  if (lots.length > 0) return lots;
  if (listedLots.length > 1 && singledOut.some((lot) => listedLots.includes(lot))) return listedLots;
  const hasSeveral = singledOut.some((lot) => /^(?:[2-9]|\d\d)$/.test(lot));
  return hasSeveral ? [...new Set(['1', ...singledOut])] : [null];
}

/** One site's calls under different names are different lots, though they do not say so. */
function isSameCall(first: Clues, call: Clues, lot: string | null): boolean {
  if (isPrelude(first) !== isPrelude(call)) return false;
  return lot !== null || first.site !== call.site || first.heading === call.heading || shareName(first, call);
}

function tracksAmendedBy(correction: Clues, tracks: Track[]): Track[] {
  const met = tracks.filter(
    ({ lot, notices: [first] }) => covers(correction, lot) && correction.day >= first.day - WITHIN.repost,
  );
  const named = met.filter(({ notices: [first] }) => shareName(first, correction));
  return named.length > 0 ? named : met;
}

function outcomeOf({ lot, notices }: Track, members: Clues[], lines: Line[]): ProjectState | null {
  const line = lines.find(({ lotKey }) => lot === null || lotKey === null || lotKey === lot);
  if (line) return STATE_OF_BASIS[line.basis];
  const call = notices.findLast(isCall);
  // One of the call's own day may end an earlier call, and an open call that is shown as ended costs a bid.
  const endsIt = (end: Clues): boolean =>
    end.stage === 'termination' &&
    (!call || end.day > call.day) &&
    !notices.some(({ pause, day }) => pause === 'resumes' && day > end.day) &&
    covers(end, lot) &&
    !(lot === null && call?.isDivided && end.lots.length > 0);
  return members.some(endsIt) ? 'terminated' : null;
}
