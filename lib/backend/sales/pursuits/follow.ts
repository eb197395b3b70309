import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Started } from '@/lib/contract/pursuits';
import type { Wording } from '@/messages';
import { renewToDo } from './approval';
import { update, type Change } from './change';
import { record } from './history';
import { selectPursuits, type PursuitRow, TOLD_DATES } from './rows';
import { regroup, unfollowedOn } from './twins';

interface Chosen {
  id: string;
  projectId: string;
  title: string;
}

/** One notice for each project among them: the earliest, which is the call rather than its correction. */
export async function chosenNotices(db: Db, ids: string[]): Promise<Chosen[]> {
  const notices = await db
    .selectFrom('notices')
    .select(['id', 'projectId', 'title'])
    .where('id', 'in', ids)
    .orderBy('sortKey', 'desc')
    .execute();
  if (notices.length < new Set(ids).size) throw new Failure('notFound', { key: 'notice.notFound' });
  return [...new Map(notices.map((notice) => [notice.projectId, notice])).values()];
}

export function ownPursuit(db: Db, ownerId: string, projectId: string): Promise<PursuitRow | undefined> {
  return selectPursuits(db)
    .where((where) => where.and({ ownerId, projectId }))
    .orderBy('createdAt')
    .executeTakeFirst();
}

export async function start(
  { db, actor, now }: Pick<Change, 'db' | 'now'> & { actor: { userId: string } },
  { id: noticeId, title }: Chosen,
  { ownerId, what, note }: { ownerId: string; what: Wording; note?: string },
): Promise<PursuitRow> {
  const id = newId();
  await db
    .insertInto('pursuits')
    .values({
      ...{ id, ownerId, noticeId, title, stage: 'watching', version: 1, calendarSequence: 0 },
      ...{ createdAt: now, stagedAt: now, updatedAt: now },
      handedById: ownerId === actor.userId ? null : actor.userId,
    })
    .execute();
  const pursuit = await selectPursuits(db, now).where('id', '=', id).executeTakeFirstOrThrow();
  const told = Object.fromEntries(TOLD_DATES.map(([name, column]) => [column, pursuit[name]]));
  await db.updateTable('pursuits').set(told).where('id', '=', id).execute();
  await record(db, id, { userId: actor.userId, what, note }, now);
  await regroup(db, id, now);
  return pursuit;
}

/** One that was unfollowed comes back as it was. */
async function takeUp(change: Change, notice: Chosen): Promise<string> {
  const { db, actor, now } = change;
  const what: Wording = { key: 'pursuits.events.followed' };
  const [earlier] = await unfollowedOn(db, actor.userId, notice.projectId);
  if (!earlier) return (await start(change, notice, { ownerId: actor.userId, what })).id;
  await update(db, earlier.id, { unfollowedAt: null });
  await record(db, earlier.id, { userId: actor.userId, what }, now);
  await renewToDo(db, earlier.id, now);
  await regroup(db, earlier.id, now);
  return earlier.id;
}

export async function follow(change: Change, noticeIds: string[]): Promise<Started> {
  const ownerId = change.actor.userId;
  const started: Started = { ids: [], added: 0 };
  for (const notice of await chosenNotices(change.db, noticeIds)) {
    const own = await ownPursuit(change.db, ownerId, notice.projectId);
    if (!own) started.added++;
    started.ids.push(own?.id ?? (await takeUp(change, notice)));
  }
  return started;
}
