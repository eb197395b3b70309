import { z } from 'zod';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Section } from '@/lib/backend/messaging/outbox/letter';
import { channelsOf } from '@/lib/backend/messaging/delivery/own-channels';
import { queueLetter } from '@/lib/backend/messaging/outbox/queue';
import { lastTime, USUAL_SCHEDULE } from '@/lib/backend/messaging/delivery/schedule';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import type { Job, Transact } from '@/lib/backend/platform/jobs/job';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { occasionOf } from '@/lib/backend/platform/services';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import { toJson } from '@/lib/backend/platform/core/json';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { isRobot } from '@/lib/domain/delivery';
import { BELL } from '@/lib/domain/subscriptions';
import { formatDay, MINUTE, startOfDay } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { activeSubscriptions } from './active';
import { morningOf } from './digest-sections';
import { outletsOf } from './outlets';

/** Queues the digest of each user whose time has come today. One that the server slept through goes when it wakes. */
export const queueDigests: Job<object> = {
  kind: 'queueDigests',
  payload: z.object({}),
  cron: '2-59/5 * * * *',
  async run(_payload, { db, clock }) {
    const now = clock.now();
    const users = await db
      .selectFrom(activeSubscriptions(db).where('mode', '=', 'digest').as('active'))
      .leftJoin('deliverySchedules', 'deliverySchedules.userId', 'ownerId')
      .select(({ fn, selectFrom }) => [
        'ownerId',
        'digestAt',
        fn.min('active.createdAt').as('since'),
        selectFrom('digests')
          .select((row) => row.fn.max('digests.createdAt').as('last'))
          .whereRef('digests.userId', '=', 'ownerId')
          .as('last'),
      ])
      .groupBy(['ownerId', 'digestAt'])
      .execute();
    for (const { ownerId: userId, digestAt, since, last } of users) {
      const due = lastTime(digestAt ?? USUAL_SCHEDULE.digestAt, now);
      // A time in the day's last minutes is seen only after midnight.
      const isRecent = due >= startOfDay(now - 10 * MINUTE);
      if (isRecent && due > Math.max(since, last ?? 0)) await enqueue(db, sendDigest, { userId }, { now, key: userId });
    }
  },
};

export const sendDigest: Job<{ userId: string }> = {
  kind: 'sendDigest',
  payload: z.object({ userId: z.string() }),
  run: ({ userId }, context) => makeDigest({ db: context.db, userId, ...occasionOf(context) }, context.finish),
};

/** Each channel gets one letter for all the subscriptions that chose it, and none on a morning with nothing. */
export async function makeDigest(searcher: Searcher, transact: Transact): Promise<void> {
  const { db, userId, now } = searcher;
  const subscriptions = activeSubscriptions(db).where('ownerId', '=', userId).where('mode', '=', 'digest');
  const channels = await channelsOf(db, userId);
  const mornings: { id: string; outlets: string[]; sections: Section[]; told: string[] }[] = [];
  for (const row of await subscriptions.orderBy('createdAt').execute()) {
    mornings.push({ id: row.id, outlets: outletsOf(row, channels), ...(await morningOf(searcher, row)) });
  }
  const parts = await Promise.all(searcher.registry.digestParts.map((part) => part(searcher)));
  const personal = parts.flat().filter(({ noticeIds }) => noticeIds.length > 0);

  const id = newId();
  const link = `/subscriptions/digest?id=${id}`;
  const title: Wording = { key: 'subscriptions.digestOf', values: { day: formatDay(now) } };
  await transact(async (tx) => {
    const all = [...personal, ...mornings.flatMap(({ sections }) => sections)];
    await tx
      .insertInto('digests')
      .values({ id, userId, sections: toJson(all), createdAt: now })
      .execute();
    for (const morning of mornings) {
      const hits = tx.updateTable('subscriptionHits').set({ told: 1 }).where('subscriptionId', '=', morning.id);
      for (const ids of inSlices(morning.told)) await hits.where('noticeId', 'in', ids).execute();
    }
    for (const outlet of new Set(mornings.flatMap(({ outlets }) => outlets))) {
      const isGroup = channels.some((channel) => channel.id === outlet && isRobot(channel.kind));
      const chosen = mornings.flatMap(({ outlets, sections }) => (outlets.includes(outlet) ? sections : []));
      const sections = isGroup ? chosen : [...personal, ...chosen];
      if (sections.length === 0) continue;
      if (outlet === BELL) await notify(tx, { kind: 'subscription', to: [userId], title, link }, now);
      else await queueLetter(tx, outlet, { title, sections, link: isGroup ? undefined : link }, now);
    }
  });
}
