import { newId } from '@/lib/backend/platform/core/ids';
import { occasionOf, type Occasion, type Services } from '@/lib/backend/platform/services';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import { readingAside } from './aside';
import { refreshNotices } from './refresh';
import { loadVersions } from './versions/load';
import { deleteNotices, lockNotices } from './write';
import { keysOfNotices } from './sort-key';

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
 * brought stays, as the others state it. It can be run again after a break. The batch's own row is left.
 */
export async function withdrawBatch(
  services: Pick<Services, 'db' | 'clock' | 'registry'>,
  batchId: string,
  transact?: Transact,
): Promise<number> {
  let deleted = 0;
  for (;;) {
    const count = await readingAside(services.db, transact)((tx) => withdrawSome(tx, batchId, occasionOf(services)));
    if (count === null) return deleted;
    deleted += count;
  }
}

async function withdrawSome(tx: Db, batchId: string, occasion: Occasion): Promise<number | null> {
  await lockNotices(tx);
  const links = await tx
    .selectFrom('batchNotices')
    .innerJoin('notices', 'notices.sortKey', 'batchNotices.sortKey')
    .select('id')
    .where('batchId', '=', batchId)
    .limit(REMOVED_AT_ONCE)
    .execute();
  if (links.length === 0) return null;
  const ids = [...new Set(links.map(({ id }) => id))];
  const notices = await loadVersions(tx, ids);
  await tx
    .deleteFrom('batchNotices')
    .where('batchId', '=', batchId)
    .where('sortKey', 'in', keysOfNotices(tx, ids))
    .execute();

  const gone: string[] = [];
  const reverted: string[] = [];
  for (const [id, versions] of notices) {
    const dropped = versions
      .filter(({ batchIds }) => batchIds.every((each) => each === batchId))
      .map(({ hash }) => hash);
    if (dropped.length === versions.length) gone.push(id);
    else if (versions.length > 1) {
      reverted.push(id);
      if (dropped.length > 0)
        await tx
          .deleteFrom('noticeVersions')
          .where('sortKey', 'in', keysOfNotices(tx, [id]))
          .where('hash', 'in', dropped)
          .execute();
    }
  }
  await deleteNotices(tx, gone, occasion);
  await refreshNotices(tx, reverted, occasion);
  return gone.length;
}
