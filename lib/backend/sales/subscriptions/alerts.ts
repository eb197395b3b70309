import { z } from 'zod';
import { LISTED, type Letter } from '@/lib/backend/messaging/outbox/letter';
import { channelsOf } from '@/lib/backend/messaging/delivery/own-channels';
import { queueLetter } from '@/lib/backend/messaging/outbox/queue';
import { notify, verbatim } from '@/lib/backend/messaging/inbox/notify';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { lock } from '@/lib/backend/platform/store/dialect';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { BELL, searchAddress } from '@/lib/domain/subscriptions';
import type { Instant } from '@/lib/domain/time';
import { activeSubscriptions } from './active';
import { outletsOf } from './outlets';
import type { SubscriptionRow } from './tables';

const SUBSCRIPTIONS_A_TRANSACTION = 20;

/** Tells the owners of at-once subscriptions of their new hits. */
export const sendAlerts: Job<object> = {
  kind: 'sendAlerts',
  payload: z.object({}),
  lane: 'alerts',
  async run(_payload, { db, clock, transact }) {
    const due = await activeSubscriptions(db)
      .where('mode', '=', 'instant')
      .where(({ exists, selectFrom }) =>
        exists(
          selectFrom('subscriptionHits').select('told').whereRef('subscriptionId', '=', 'id').where('told', '=', 0),
        ),
      )
      .orderBy('ownerId')
      .execute();
    for (const slice of inSlices(due, SUBSCRIPTIONS_A_TRANSACTION)) {
      await transact(async (tx) => {
        await lock(tx, 'alerts');
        for (const subscription of slice) await alert(tx, subscription, clock.now());
      });
    }
  },
};

async function alert(tx: Db, subscription: SubscriptionRow, now: Instant): Promise<void> {
  const { id, ownerId, name, filter } = subscription;
  const hits = await tx
    .updateTable('subscriptionHits')
    .set({ told: 1 })
    .where((row) => row.and({ subscriptionId: id, told: 0 }))
    .returning('noticeId')
    .execute();
  const [total, noticeIds] = [hits.length, hits.slice(0, LISTED).map(({ noticeId }) => noticeId)];
  if (total === 0) return;
  const first = await tx.selectFrom('notices').select(['id', 'title']).where('id', 'in', noticeIds).executeTakeFirst();
  if (!first) return;

  const section = { heading: verbatim(name), noticeIds, total, link: searchAddress(fromJson(filter)) };
  const letter: Letter = { title: { key: 'subscriptions.alertTitle' }, sections: [section] };
  for (const outlet of outletsOf(subscription, await channelsOf(tx, ownerId))) {
    if (outlet !== BELL) await queueLetter(tx, outlet, letter, now, 'alerts');
    else if (total === 1) {
      const body = { key: 'subscriptions.bellOne' as const, values: { name } };
      const news = { title: verbatim(first.title), body, link: `/bidsDetails/${first.id}`, subject: first.id };
      await notify(tx, { kind: 'subscription', to: [ownerId], ...news }, now);
    } else {
      const title = { key: 'subscriptions.bellMany' as const, values: { name, total } };
      const news = { title, body: verbatim(first.title), link: `/subscriptions/${id}` };
      await notify(tx, { kind: 'subscription', to: [ownerId], ...news }, now);
    }
  }
}
