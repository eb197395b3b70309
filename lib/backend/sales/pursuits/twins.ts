import type { Db } from '@/lib/backend/platform/store/schema';
import type { PursuitStage } from '@/lib/domain/pursuits';
import type { Instant } from '@/lib/domain/time';
import { renewToDo } from './approval';
import { update } from './change';
import { record } from './history';
import { selectPursuits, type PursuitRow } from './rows';

/** Work under way wins over giving up, so that no deadline is missed. */
const FURTHEST_FIRST: PursuitStage[] = ['won', 'lost', 'submitted', 'bid', 'pending', 'watching', 'noBid', 'ended'];

/**
 * Leaves the owner one key project a project, however projects were merged or split. It returns the one that stands
 * for this one, unless that is set aside.
 */
export async function regroup(tx: Db, id: string, now: Instant): Promise<PursuitRow | undefined> {
  for (const parted of await partStrays(tx, id, now)) await joinTwins(tx, parted, now);
  return joinTwins(tx, id, now);
}

/** What this user wrote on a project before they unfollowed it, the latest first. */
export function unfollowedOn(tx: Db, ownerId: string, projectId: string): Promise<{ id: string }[]> {
  return tx
    .selectFrom('pursuits')
    .innerJoin('notices', 'notices.id', 'pursuits.noticeId')
    .select('pursuits.id')
    .where((where) => where.and({ ownerId, projectId, joinedToId: null }))
    .where('unfollowedAt', 'is not', null)
    .orderBy('unfollowedAt', 'desc')
    .execute();
}

async function joinTwins(tx: Db, id: string, now: Instant): Promise<PursuitRow | undefined> {
  const pursuit = await selectPursuits(tx, now).where('id', '=', id).executeTakeFirst();
  if (!pursuit?.projectId) return pursuit;
  const { ownerId, projectId } = pursuit;
  const all = await selectPursuits(tx)
    .where((where) => where.and({ ownerId, projectId }))
    .orderBy('createdAt')
    .execute();
  const [kept = pursuit, ...twins] = all.sort(
    (a, b) => FURTHEST_FIRST.indexOf(a.stage) - FURTHEST_FIRST.indexOf(b.stage),
  );
  for (const earlier of await unfollowedOn(tx, ownerId, projectId)) await attach(tx, earlier.id, kept.id);
  if (twins.length === 0) return pursuit;
  for (const { id: twinId, title, nextStep } of twins) {
    await attach(tx, twinId, kept.id);
    await renewToDo(tx, twinId, now);
    await record(tx, twinId, { what: { key: 'pursuits.events.joined', values: { title } }, note: nextStep }, now);
  }
  const planner = kept.nextStep ? undefined : twins.find((twin) => twin.nextStep);
  const step = planner && { nextStep: planner.nextStep, nextStepOn: planner.nextStepOn, nextStepFromId: planner.id };
  await update(tx, kept.id, { ...step, updatedAt: now });
  return selectPursuits(tx, now).where('id', '=', kept.id).executeTakeFirst();
}

async function attach(tx: Db, id: string, joinedToId: string): Promise<void> {
  await tx
    .updateTable('pursuits')
    .set({ joinedToId })
    .where((where) => where('id', '=', id).or('joinedToId', '=', id))
    .execute();
}

/** Gives back, as they were, the joined key projects that are no longer on the project of the one that they joined. */
async function partStrays(tx: Db, id: string, now: Instant): Promise<string[]> {
  const asked = await tx.selectFrom('pursuits').select('joinedToId').where('id', '=', id).executeTakeFirst();
  const keptId = asked?.joinedToId ?? id;
  const strays = await tx
    .selectFrom('pursuits')
    .innerJoin('notices', 'notices.id', 'pursuits.noticeId')
    .innerJoin('pursuits as kept', 'kept.id', 'pursuits.joinedToId')
    .innerJoin('notices as keptNotice', 'keptNotice.id', 'kept.noticeId')
    .select(['pursuits.id', 'kept.ownerId', 'kept.nextStepFromId'])
    .where('kept.id', '=', keptId)
    .whereRef('notices.projectId', '!=', 'keptNotice.projectId')
    .execute();
  for (const stray of strays) {
    await update(tx, stray.id, { joinedToId: null, ownerId: stray.ownerId });
    await record(tx, stray.id, { what: { key: 'pursuits.events.parted' } }, now);
    await renewToDo(tx, stray.id, now);
    if (stray.nextStepFromId === stray.id)
      await update(tx, keptId, { nextStep: null, nextStepOn: null, nextStepFromId: null });
  }
  return strays.map((stray) => stray.id);
}
