import { newId } from '@/lib/backend/platform/core/ids';
import { occasionOf, type Occasion, type Services } from '@/lib/backend/platform/services';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import { refreshNotices } from './refresh';
import { deleteNotices, lockNotices } from './write';

export type Batch = Schema['batches'];

const REMOVED_AT_ONCE = 100;

export async function createBatch(
  tx: Db,
  fields: Pick<Batch, 'kind' | 'name' | 'ownerId'>,
  now: Instant,
): Promise<Batch> {
  const batch = { ...fields, id: newId(), createdAt: now };
  await tx.insertInto('batches').values(batch).execute();
  return batch;
}

/**
 * Takes back what only this batch brought, and gives the number of notices deleted. A notice that another batch also
 * brought stays, in that batch's version. It can be run again after a break. The batch's own row is left.
 */
export async function withdrawBatch(
  services: Pick<Services, 'db' | 'clock' | 'registry'>,
  batchId: string,
  transact: Transact = (work) => services.db.transaction().execute(work),
): Promise<number> {
  let deleted = 0;
  for (;;) {
    const count = await transact((tx) => withdrawSome(tx, batchId, occasionOf(services)));
    if (count === null) return deleted;
    deleted += count;
  }
}

async function withdrawSome(tx: Db, batchId: string, occasion: Occasion): Promise<number | null> {
  await lockNotices(tx);
  const links = await tx
    .selectFrom('batchNotices')
    .select('noticeId')
    .where('batchId', '=', batchId)
    .limit(REMOVED_AT_ONCE)
    .execute();
  if (links.length === 0) return null;
  const ids = [...new Set(links.map(({ noticeId }) => noticeId))];
  await tx.deleteFrom('batchNotices').where('batchId', '=', batchId).where('noticeId', 'in', ids).execute();

  const stillBrought = await tx
    .selectFrom('noticeVersions as versions')
    .innerJoin('batchNotices as links', (join) =>
      join.onRef('links.noticeId', '=', 'versions.noticeId').onRef('links.hash', '=', 'versions.hash'),
    )
    .innerJoin('notices', 'notices.id', 'versions.noticeId')
    .select(['notices.id', 'notices.versionHash', 'versions.hash'])
    .where('versions.noticeId', 'in', ids)
    .orderBy('versions.partial')
    .orderBy('versions.id', 'desc')
    .execute();
  const gone: string[] = [];
  const reverted: string[] = [];
  for (const id of ids) {
    const kept = stillBrought.filter((version) => version.id === id);
    const [best] = kept;
    if (!best) {
      gone.push(id);
      continue;
    }
    await tx
      .deleteFrom('noticeVersions')
      .where('noticeId', '=', id)
      .where(
        'hash',
        'not in',
        kept.map(({ hash }) => hash),
      )
      .execute();
    if (best.hash === best.versionHash) continue;
    await tx.updateTable('notices').set({ versionHash: best.hash }).where('id', '=', id).execute();
    reverted.push(id);
  }
  await deleteNotices(tx, gone, occasion);
  await refreshNotices(tx, reverted, occasion);
  return gone.length;
}
