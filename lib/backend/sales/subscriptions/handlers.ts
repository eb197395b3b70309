import { Failure } from '@/lib/backend/platform/core/failure';
import { revokeFeed } from '@/lib/backend/messaging/feeds/addresses';
import type { Handlers } from '@/lib/backend/access/handler';
import { fromJson } from '@/lib/backend/platform/core/json';
import { paginate } from '@/lib/backend/platform/store/paging';
import type { subscriptionCalls } from '@/lib/contract/subscriptions';
import { MINUTE } from '@/lib/domain/time';
import { checkLineExists } from './deleted-line';
import { atomFeed } from './atom';
import { makeDigest } from './digest';
import { ownSubscription, ownSubscriptions, previewOf, saveSubscription } from './save';
import { briefNotices, sectionView, subscriptionView } from './views';

export const subscriptionHandlers: Handlers<typeof subscriptionCalls> = {
  'GET /subscriptions/list': async (_input, context) =>
    Promise.all((await ownSubscriptions(context)).map((row) => subscriptionView(context, row))),

  'GET /subscriptions/detail': async ({ id }, context) => subscriptionView(context, await ownSubscription(context, id)),

  'POST /subscriptions/preview': (filter, context) => previewOf(context, filter),

  'POST /subscriptions/save': async (input, context) => ({ id: await saveSubscription(context, input) }),

  'POST /subscriptions/switch': async ({ id, enabled }, context) => {
    const { filter } = await ownSubscription(context, id);
    if (enabled) await checkLineExists(context.db, fromJson(filter));
    await context.db
      .updateTable('subscriptions')
      .set({ enabled: enabled ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    return null;
  },

  'POST /subscriptions/delete': async ({ id }, context) => {
    const { ownerId } = await ownSubscription(context, id);
    await context.db.deleteFrom('subscriptions').where('id', '=', id).execute();
    await revokeFeed(context.db, ownerId, { kind: 'subscription', subject: id });
    return null;
  },

  'GET /subscriptions/hits': async ({ id, ...paging }, context) => {
    await ownSubscription(context, id);
    const hits = context.db
      .selectFrom('subscriptionHits')
      .innerJoin('notices', 'notices.id', 'noticeId')
      .select('noticeId')
      .where('subscriptionId', '=', id)
      .orderBy('foundAt', 'desc')
      .orderBy('sortKey', 'desc');
    const page = await paginate(context.db, hits, paging);
    return {
      ...page,
      rows: await briefNotices(
        context,
        page.rows.map(({ noticeId }) => noticeId),
      ),
    };
  },

  'GET /subscriptions/digest': async ({ id }, context) => {
    const digest = await context.db
      .selectFrom('digests')
      .selectAll()
      .where((row) => row.and({ userId: context.actor.userId, ...(id && { id }) }))
      .orderBy('createdAt', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (!digest && id) throw new Failure('notFound');
    if (!digest) return null;
    return {
      ...digest,
      sections: await Promise.all(fromJson(digest.sections).map((one) => sectionView(context, one))),
    };
  },

  'POST /subscriptions/digest': async (_input, { db, actor: { userId }, now, registry }) => {
    const recent = db
      .selectFrom('digests')
      .select('id')
      .where('userId', '=', userId)
      .where('createdAt', '>', now - MINUTE);
    if (await recent.executeTakeFirst()) throw new Failure('tooFrequent', { key: 'subscriptions.justSent' });
    await makeDigest({ db, userId, now, registry }, (work) => db.transaction().execute(work));
    return null;
  },

  'GET /feeds/subscription/{token}': ({ token }, context) => atomFeed(context, token),
};
