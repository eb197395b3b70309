import { firmsIn } from '@/lib/backend/reading/names/consortium';
import { sameName } from '@/lib/backend/reading/names/same';
import { type Fen, formatYuan } from '@/lib/domain/money';
import type { Dossier, Origin } from './dossier';
import type { Verdicts } from './finding';
import { roughlyEqual } from './rules/budget';
import { sameTime } from './rules/dates';
import type { NoticeRecord } from './types';
import { isPlausible } from './values/sum';

const TEXTS = [
  ['projectNo', sameName],
  ['buyer', sameName],
  ['agency', sameName],
  ['bidDeadline', sameTime],
  ['documentDeadline', sameTime],
] as const;

/**
 * Takes the values that came beside the body. They win, and a body that says otherwise is shown as a conflict.
 * The body wins where it gives the hour of the same day, and where a given sum is absurd or has slipped a unit.
 */
export function takeGiven(dossier: Dossier, record: NoticeRecord, stated: Verdicts, body: Origin): void {
  for (const [fact, agree] of TEXTS) {
    const [given, read] = [record[fact], stated[fact]];
    if (given === null || (agree === sameTime && read?.value.startsWith(given)) || read?.value === given) continue;
    dossier.takeGiven(fact, given, given);
    if (read?.passages[0] && !agree(given, read.value)) dossier.dispute(fact, read.value, read.passages[0], body);
  }
  for (const fact of ['budget', 'awardAmount'] as const) {
    const [given, read] = [record[fact], stated[fact]];
    if (given === null || read?.value === given) continue;
    const passage = `¥${formatYuan(given)}`;
    if (read && isSlip(given, read.value)) dossier.disputeGiven(fact, given, passage);
    else {
      dossier.takeGiven(fact, given, passage);
      if (read?.passages[0] && !roughlyEqual(given, read.value))
        dossier.dispute(fact, read.value, read.passages[0], body);
    }
  }
  const read = stated.winners;
  const teams = record.winners.map(firmsIn);
  const leaders = [...new Set(teams.flatMap((firms) => firms.slice(0, 1)))];
  if (leaders.length > 0 && read?.value.join() !== leaders.join()) {
    dossier.takeGiven('winners', leaders, record.winners.join('、'));
    const stranger = read?.value.findIndex((name) => !record.winners.some((given) => sameName(given, name))) ?? -1;
    const [name, passage] = [read?.value[stranger], read?.passages[stranger]];
    if (name && passage) dossier.dispute('winners', name, passage, body);
  }
  if (!stated.bidders && teams.some((firms) => firms.length > 1)) {
    const bidders = teams.map(([name = '', ...members]) => ({ name, members, lot: null, rank: null, amount: null }));
    dossier.takeGiven('bidders', bidders, record.winners.join('、'));
  }
  dossier.takeGiven('items', record.items, record.items.map(({ name }) => name).join('、'));
}

/** 元 typed under a heading of 万元, or the reverse. */
function isSlip(given: Fen, read: Fen): boolean {
  return !isPlausible(given) || Math.abs(Math.abs(Math.log10(given / read)) - 4) < 0.01;
}
