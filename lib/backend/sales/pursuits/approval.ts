import { Failure } from '@/lib/backend/platform/core/failure';
import { notify, verbatim, withdraw } from '@/lib/backend/messaging/inbox/notify';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { PursuitEdit } from '@/lib/contract/pursuits';
import type { Instant } from '@/lib/domain/time';
import { update, type Change } from './change';
import { closeToDo } from './hand-on-to-do';
import { about, record, tellColleagues } from './history';
import { approversOf } from './people';
import { selectPursuits, type PursuitRow } from './rows';

/** Leaves a to-do with the owner's approvers while a decision waits, and with nobody else: a hand-on's is done. */
export async function renewToDo(tx: Db, id: string, now: Instant, note?: string): Promise<void> {
  await closeToDo(tx, id);
  await withdraw(tx, 'pursuitApproval', id);
  const pursuit = await selectPursuits(tx).where('id', '=', id).executeTakeFirst();
  if (!pursuit?.proposal) return;
  const { proposal, ownerId, owner: name, title } = pursuit;
  const approvers = await approversOf(tx, ownerId);
  await notify(
    tx,
    {
      kind: 'pursuitApproval',
      to: approvers.map((approver) => approver.id),
      subject: id,
      title: { key: `pursuits.news.proposed.${proposal}`, values: { name, title } },
      body: note ? verbatim(note) : undefined,
      ...about(pursuit),
    },
    now,
  );
}

export function answer(
  outcome: 'approved' | 'refused' | 'withdrawn',
): (change: Change, pursuit: PursuitRow, input: PursuitEdit) => Promise<void> {
  return async (change, pursuit, { note }) => {
    const { db, actor, now } = change;
    const { id, proposal, formerStage } = pursuit;
    if (!proposal || !formerStage) throw new Failure('conflict', { key: 'pursuits.errors.nothingPending' });
    const next = outcome === 'approved' ? { stage: proposal } : { stage: formerStage, reason: null };
    await update(db, id, { ...next, proposal: null, formerStage: null, stagedAt: now });
    await record(db, id, { userId: actor.userId, what: { key: `pursuits.events.${outcome}.${proposal}` }, note }, now);
    await renewToDo(db, id, now);
    const key = outcome === 'withdrawn' ? 'pursuits.news.changed' : (`pursuits.news.${outcome}.${proposal}` as const);
    await tellColleagues(change, pursuit, { key, note });
  };
}
