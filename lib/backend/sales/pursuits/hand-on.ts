import { sql } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import { notify, verbatim } from '@/lib/backend/messaging/inbox/notify';
import type { Holding } from '@/lib/backend/people/users/holding';
import type { Colleague, PursuitEdit, Started } from '@/lib/contract/pursuits';
import type { Wording } from '@/messages';
import { renewToDo } from './approval';
import { lockPursuits, update, type Change } from './change';
import { chosenNotices, ownPursuit, start } from './follow';
import { askToAct } from './hand-on-to-do';
import { record, tellColleagues } from './history';
import { activeHolder, findColleagues } from './people';
import { selectPursuits, type PursuitRow } from './rows';
import { regroup } from './twins';

interface Handing {
  toId: string;
  note?: string;
  dueOn?: string;
}

/** More than this many at once are one message. */
const TOLD_ONE_BY_ONE = 5;

const handedTo = ({ name }: { name: string }): Wording => ({ key: 'pursuits.events.handed', values: { name } });

async function receiver({ db, actor }: Change, id: string): Promise<Colleague> {
  const [colleague] = await findColleagues(db, actor, sql`users.id = ${id} and ${activeHolder('pursuit:edit')}`);
  if (!colleague) throw new Failure('badInput', { key: 'pursuits.errors.cannotReceive' }, 'toId');
  return colleague;
}

async function changeOwner(change: Change, pursuit: PursuitRow, heir: Colleague, note?: string): Promise<PursuitRow> {
  const { db, actor, now } = change;
  await update(db, pursuit.id, { ownerId: heir.id, handedById: heir.id === actor.userId ? null : actor.userId });
  await record(db, pursuit.id, { userId: actor.userId, what: handedTo(heir), note }, now);
  await db.updateTable('pursuits').set({ ownerId: heir.id }).where('joinedToId', '=', pursuit.id).execute();
  await renewToDo(db, pursuit.id, now);
  await regroup(db, pursuit.id, now);
  return { ...pursuit, ownerId: heir.id };
}

export async function transfer(
  change: Change,
  pursuit: PursuitRow,
  { toId, note, dueOn }: PursuitEdit & Handing,
): Promise<void> {
  const heir = await receiver(change, toId);
  if (toId === pursuit.ownerId || (pursuit.projectId && (await ownPursuit(change.db, toId, pursuit.projectId))))
    throw new Failure('badInput', { key: 'pursuits.errors.alreadyFollows', values: { name: heir.name } }, 'toId');
  const handed = await changeOwner(change, pursuit, heir, note);
  await askToAct(change, handed, dueOn);
  await tellColleagues(change, handed, { key: 'pursuits.news.handed', note });
  const { db, actor, now } = change;
  if (pursuit.ownerId === actor.userId) return;
  const values = { name: actor.name, heir: heir.name, title: pursuit.title };
  const title: Wording = { key: 'pursuits.news.takenAway', values };
  await notify(
    db,
    { kind: 'pursuitTeam', to: [pursuit.ownerId], title, link: `/bidsDetails/${pursuit.noticeId}` },
    now,
  );
}

/** A project that the colleague follows already only gets the note, and stays closed to the actor. */
export async function assign(change: Change, noticeIds: string[], { toId, note, dueOn }: Handing): Promise<Started> {
  const { db, actor, now } = change;
  const heir = await receiver(change, toId);
  const handed: PursuitRow[] = [];
  let added = 0;
  for (const notice of await chosenNotices(db, noticeIds)) {
    const theirs = await ownPursuit(db, toId, notice.projectId);
    if (theirs) {
      await record(db, theirs.id, { userId: actor.userId, what: handedTo(heir), note }, now);
      handed.push(theirs);
      continue;
    }
    const mine = await ownPursuit(db, actor.userId, notice.projectId);
    const opening = { ownerId: toId, what: handedTo(heir), note };
    handed.push(await (mine ? changeOwner(change, mine, heir, note) : start(change, notice, opening)));
    added++;
  }
  for (const pursuit of handed) await askToAct(change, pursuit, dueOn);
  if (handed.length <= TOLD_ONE_BY_ONE) {
    for (const pursuit of handed) await tellColleagues(change, pursuit, { key: 'pursuits.news.handed', note });
  } else if (toId !== actor.userId) {
    const title: Wording = { key: 'pursuits.news.handedMany', values: { name: actor.name, count: handed.length } };
    const link = `/keyProjects?ownerId=${toId}&sortField=updatedAt`;
    await notify(db, { kind: 'pursuitTeam', to: [toId], title, body: note ? verbatim(note) : undefined, link }, now);
  }
  return { ids: handed.map(({ id }) => id), added };
}

export const pursuitHolding: Holding = {
  label: 'pursuits.title',
  needs: 'pursuit:edit',
  count: async (db, userId) => (await selectPursuits(db).where('ownerId', '=', userId).execute()).length,
  async move(tx, fromId, toId, now) {
    await lockPursuits(tx);
    const heir = await tx.selectFrom('users').select('name').where('id', '=', toId).executeTakeFirstOrThrow();
    const followed = await selectPursuits(tx).where('ownerId', '=', fromId).execute();
    await tx.updateTable('pursuits').set({ ownerId: toId }).where('ownerId', '=', fromId).execute();
    for (const { id, proposal } of followed) {
      await update(tx, id, {});
      await record(tx, id, { what: handedTo(heir) }, now);
      if (proposal) await renewToDo(tx, id, now);
      await regroup(tx, id, now);
    }
  },
};
