import { enqueue } from '@/lib/backend/platform/jobs/queue';
import type { Watcher } from '@/lib/backend/records/projects/watcher';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Instant } from '@/lib/domain/time';
import { tellPursuitNews } from './news';

/** `added` holds, for each project, the notices that its followers may not have heard of. */
export async function queueNews(
  tx: Db,
  added: [projectId: string, noticeIds: string[]][],
  now: Instant,
): Promise<void> {
  for (const some of inSlices(added)) {
    const followers = await tx
      .selectFrom('pursuits')
      .innerJoin('notices', 'notices.id', 'pursuits.noticeId')
      .select(['pursuits.id', 'projectId'])
      .where(
        'projectId',
        'in',
        some.map(([projectId]) => projectId),
      )
      .execute();
    for (const { id, projectId } of followers) {
      const noticeIds = some.flatMap(([each, ids]) => (each === projectId ? ids : []));
      await enqueue(tx, tellPursuitNews, { id, noticeIds }, { now });
    }
  }
}

export const pursuitWatcher: Watcher = {
  projectsChanged: (tx, changes, now) =>
    queueNews(
      tx,
      changes.map(({ id, addedIds }) => [id, addedIds]),
      now,
    ),

  /** A re-tender, and a call that comes of a plan with several items, are projects of their own. */
  async arrived(tx, notices, now) {
    for (const ids of inSlices(notices.map(({ id }) => id))) {
      const begun = await tx
        .selectFrom('projects')
        .select(['id', 'retenderOfId', 'planId'])
        .where('id', 'in', ids)
        .execute();
      const sequels = begun.flatMap(({ id, retenderOfId, planId }) =>
        [retenderOfId, planId].flatMap((earlier): [string, string[]][] => (earlier ? [[earlier, [id]]] : [])),
      );
      await queueNews(tx, sequels, now);
    }
  },
};
