import type { Db } from '@/lib/backend/platform/store/schema';
import { pursuitAddress, type PursuitStage } from '@/lib/domain/pursuits';
import type { Instant } from '@/lib/domain/time';
import { renewToDo } from './approval';
import { update } from './change';
import { record } from './history';
import { selectPursuits, type PursuitRow } from './rows';

/** Work under way wins over giving up, so that no deadline is missed. */
const FURTHEST_FIRST: PursuitStage[] = ['won', 'lost', 'submitted', 'bid', 'pending', 'watching', 'noBid', 'ended'];

/** Makes one of all that this key project's owner has on its project, and returns the one that stays. */
export async function joinTwins(tx: Db, id: string, now: Instant): Promise<PursuitRow | undefined> {
  const pursuit = await selectPursuits(tx).where('id', '=', id).executeTakeFirst();
  if (!pursuit?.projectId) return pursuit;
  const { ownerId, projectId } = pursuit;
  const all = await selectPursuits(tx)
    .where((where) => where.and({ ownerId, projectId }))
    .orderBy('createdAt')
    .execute();
  const [kept, ...twins] = all.sort((a, b) => FURTHEST_FIRST.indexOf(a.stage) - FURTHEST_FIRST.indexOf(b.stage));
  if (!kept || twins.length === 0) return pursuit;
  for (const twin of twins) await absorb(tx, kept.id, twin, now);
  const { nextStep, nextStepOn } = all.find((each) => each.nextStep) ?? kept;
  // Whoever handed one on may not read the notes of the other.
  const handedById = twins.every((twin) => twin.handedById === kept.handedById) ? kept.handedById : null;
  await update(tx, kept.id, { nextStep, nextStepOn, handedById });
  return selectPursuits(tx).where('id', '=', kept.id).executeTakeFirst();
}

async function absorb(tx: Db, keptId: string, { id, title, nextStep }: PursuitRow, now: Instant): Promise<void> {
  await tx.updateTable('pursuitEvents').set({ pursuitId: keptId }).where('pursuitId', '=', id).execute();
  await tx.deleteFrom('pursuits').where('id', '=', id).execute();
  await renewToDo(tx, id, now);
  await tx
    .updateTable('inboxItems')
    .set({ link: pursuitAddress(keptId) })
    .where('link', '=', pursuitAddress(id))
    .execute();
  await record(tx, keptId, { what: { key: 'pursuits.events.joined', values: { title } }, note: nextStep }, now);
}
