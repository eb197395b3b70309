import { mayAccess } from '@/lib/backend/access/actor';
import { Failure } from '@/lib/backend/platform/core/failure';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import type { PursuitMove, PursuitPlan } from '@/lib/contract/pursuits';
import { decisionIn, NEXT_STAGES, takesReason } from '@/lib/domain/pursuits';
import type { Wording } from '@/messages';
import { renewToDo } from './approval';
import { findPursuit, update, type Change } from './change';
import { closeToDo } from './hand-on-to-do';
import { record, tellColleagues } from './history';
import { APPROVAL } from './people';
import type { PursuitRow } from './rows';
import { formatYuan, fromWan } from '@/lib/domain/money';

export async function move(change: Change, pursuit: PursuitRow, input: PursuitMove): Promise<void> {
  const { db, actor, now, t } = change;
  const { id, stage: from } = pursuit;
  const { stage, note } = input;
  const reason = (takesReason(stage) && input.reason) || null;
  if (stage === 'pending' || !NEXT_STAGES[from].includes(stage)) {
    const values = { from: t(`pursuits.stages.${from}`), to: t(`pursuits.stages.${stage}`) };
    throw new Failure('badInput', { key: 'pursuits.errors.noSuchStep', values }, 'stage');
  }
  if (stage === 'noBid' && !reason) throw new Failure('badInput', { key: 'pursuits.errors.reason' }, 'reason');
  if (reason === 'other' && !note) throw new Failure('badInput', { key: 'pursuits.errors.otherReason' }, 'note');

  const proposal = mayAccess(actor, APPROVAL) ? null : decisionIn(from, stage);
  const next = proposal ? { stage: 'pending' as const, proposal, formerStage: from } : { stage };
  const what: Wording = { key: proposal ? `pursuits.events.proposed.${proposal}` : `pursuits.events.moved.${stage}` };
  const price = input.price ? fromWan(input.price) : pursuit.price;
  await update(db, id, { ...next, reason, price, stagedAt: now });
  if (price && price !== pursuit.price) {
    const priced: Wording = { key: 'pursuits.events.priced', values: { sum: formatYuan(price) } };
    await record(db, id, { userId: actor.userId, what: priced }, now);
  }
  await record(db, id, { userId: actor.userId, what, reason, note }, now);
  await renewToDo(db, id, now, note);
  await tellColleagues(change, pursuit, { key: 'pursuits.news.changed', note });
}

export async function plan(change: Change, pursuit: PursuitRow, input: PursuitPlan): Promise<void> {
  const { db, actor, now } = change;
  const { nextStep = null, nextStepOn = null } = input;
  if (nextStepOn && !nextStep) throw new Failure('badInput', { key: 'pursuits.errors.nextStep' }, 'nextStep');
  if (nextStep === pursuit.nextStep && nextStepOn === pursuit.nextStepOn) return;
  const note = [nextStepOn, nextStep].filter(Boolean).join(' ');
  const what: Wording = { key: nextStep ? 'pursuits.events.planned' : 'pursuits.events.planCleared' };
  await update(db, pursuit.id, {
    nextStep,
    nextStepOn,
    nextStepFromId: null,
    calendarSequence: pursuit.calendarSequence + 1,
  });
  await closeToDo(db, pursuit.id);
  await record(db, pursuit.id, { userId: actor.userId, what, note: note || null }, now);
  await tellColleagues(change, pursuit, { key: 'pursuits.news.changed', note });
}

export async function addNote(change: Change, id: string, note: string): Promise<void> {
  const pursuit = await findPursuit(change, id);
  await record(
    change.db,
    pursuit.id,
    { userId: change.actor.userId, what: { key: 'pursuits.events.noted' }, note },
    change.now,
  );
  await tellColleagues(change, pursuit, { key: 'pursuits.news.noted', note });
}

export async function unfollow({ db, actor, now }: Change, pursuit: PursuitRow): Promise<void> {
  const { id, title, ownerId, handedById, noticeId } = pursuit;
  if (pursuit.stage !== 'watching' && !mayAccess(actor, APPROVAL))
    throw new Failure('forbidden', { key: 'pursuits.errors.decided' });
  await update(db, id, { unfollowedAt: now });
  await record(db, id, { userId: actor.userId, what: { key: 'pursuits.events.unfollowed' } }, now);
  await renewToDo(db, id, now);
  // They would otherwise go on thinking that somebody is looking after it.
  const to = [ownerId, handedById ?? ownerId].filter((userId) => userId !== actor.userId);
  const news: Wording = { key: 'pursuits.news.dropped', values: { name: actor.name, title } };
  await notify(db, { kind: 'pursuitTeam', to, title: news, link: `/bidsDetails/${noticeId}` }, now);
}
