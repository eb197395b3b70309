import type { ActorContext } from '@/lib/backend/access/handler';
import { markNotices } from './marks';
import type { RecentView } from '@/lib/contract/search';

const KEPT = 30;

export async function recordView({ db, actor: { userId }, now }: ActorContext, noticeId: string): Promise<void> {
  if (!(await db.selectFrom('notices').select('id').where('id', '=', noticeId).executeTakeFirst())) return;
  await db.transaction().execute(async (tx) => {
    await tx
      .insertInto('recentViews')
      .values({ userId, noticeId, viewedAt: now })
      .onConflict((conflict) => conflict.columns(['userId', 'noticeId']).doUpdateSet({ viewedAt: now }))
      .execute();
    await markNotices(tx, userId, 'read', [noticeId], now);
    const newest = tx
      .selectFrom('recentViews')
      .select('noticeId')
      .where('userId', '=', userId)
      .orderBy('viewedAt', 'desc')
      .limit(KEPT);
    await tx.deleteFrom('recentViews').where('userId', '=', userId).where('noticeId', 'not in', newest).execute();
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
