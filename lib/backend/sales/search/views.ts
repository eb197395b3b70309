import type { ActorContext } from '@/lib/backend/access/handler';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { RecentView } from '@/lib/contract/search';
import type { Instant } from '@/lib/domain/time';

const KEPT = 30;

const selectOriginal = compiledOnce((db, id: string) =>
  db.selectFrom('notices').select(['id', 'originalId']).where('id', '=', id),
);

const upsertView = compiledOnce((db, userId: string, noticeId: string, viewedAt: Instant) =>
  db
    .insertInto('recentViews')
    .values({ userId, noticeId, viewedAt })
    .onConflict((conflict) => conflict.columns(['userId', 'noticeId']).doUpdateSet({ viewedAt })),
);

const markAsRead = compiledOnce((db, userId: string, noticeId: string, markedAt: Instant) =>
  db
    .insertInto('noticeMarks')
    .values({ userId, mark: 'read', noticeId, markedAt })
    .onConflict((conflict) => conflict.doNothing()),
);

const dropOldViews = compiledOnce((db, userId: string) => {
  const own = db.selectFrom('recentViews').select('noticeId').where('userId', '=', userId);
  const newest = own.orderBy('viewedAt', 'desc').limit(KEPT);
  return db.deleteFrom('recentViews').where('userId', '=', userId).where('noticeId', 'not in', newest);
});

export async function recordView({ db, actor: { userId }, now }: ActorContext, noticeId: string): Promise<void> {
  const [notice] = await selectOriginal(db, noticeId);
  if (!notice) return;
  await db.transaction().execute(async (tx) => {
    await upsertView(tx, userId, noticeId, now);
    await markAsRead(tx, userId, notice.originalId ?? noticeId, now);
    await dropOldViews(tx, userId);
  });
}

export function viewsOf({ db, actor }: ActorContext): Promise<RecentView[]> {
  return db
    .selectFrom('recentViews')
    .innerJoin('notices', 'notices.id', 'recentViews.noticeId')
    .select(['notices.id', 'title', 'buyer', 'viewedAt'])
    .where('recentViews.userId', '=', actor.userId)
    .orderBy('viewedAt', 'desc')
    .execute();
}
