import { publicAddress } from '@/lib/backend/platform/config/address';
import { Failure } from '@/lib/backend/platform/core/failure';
import { sayStored } from '@/lib/backend/platform/core/wording';
import { feedAddress, openFeed, revokeFeed } from '@/lib/backend/messaging/feeds/addresses';
import type { Handlers } from '@/lib/backend/access/handler';
import { withdraw } from '@/lib/backend/messaging/inbox/notify';
import { enqueue, hasten } from '@/lib/backend/platform/jobs/queue';
import { mailServer } from '@/lib/backend/messaging/mail/config';
import { fromJson } from '@/lib/backend/platform/core/json';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { deliveryCalls } from '@/lib/contract/delivery';
import { wecomApp } from './channels/wecom';
import { channelOf, deliver, reopen } from './job';
import { channelsOf, ownChannel, savePersonal, saveRobot } from './own-channels';
import { scheduleOf } from './schedule';
import { tryChannel } from './try-channel';

export const deliveryHandlers: Handlers<typeof deliveryCalls> = {
  'GET /delivery/overview': async (_input, context) => {
    const { db, actor, settings, t } = context;
    const [channels, schedule, mail, wecom] = await Promise.all([
      channelsOf(db, actor.userId),
      scheduleOf(db, actor.userId),
      mailServer(context),
      wecomApp(context),
    ]);
    return {
      channels: channels.map((channel) => ({ ...channel, problem: sayStored(t, channel.problem) })),
      schedule,
      ready: {
        mail: mail !== null,
        wecom: wecom !== null,
        publicUrl: (await publicAddress({ db, settings })) !== undefined,
      },
    };
  },

  'POST /delivery/personal': (input, context) => savePersonal(context, input).then(() => null),

  'POST /delivery/robot': async (input, context) => ({ id: await saveRobot(context, input) }),

  'DELETE /delivery/channel/{id}': async ({ id }, context) => {
    await ownChannel(context, id);
    await context.db.deleteFrom('channels').where('id', '=', id).execute();
    await withdraw(context.db, 'delivery', id);
    return null;
  },

  'POST /delivery/test': async ({ id }, context) => tryChannel(context, await ownChannel(context, id)).then(() => null),

  'POST /delivery/schedule': async ({ digestAt, quietFrom = null, quietTo = null }, { db, actor }) => {
    const row = { userId: actor.userId, digestAt, quietFrom, quietTo };
    await db
      .insertInto('deliverySchedules')
      .values(row)
      .onConflict((conflict) => conflict.column('userId').doUpdateSet(row))
      .execute();
    // What the old quiet hours held back need not wait for their end.
    const held = db.selectFrom('deliveries').innerJoin('channels', 'channels.id', 'channelId').select('deliveries.id');
    for (const { id } of await held.where('ownerId', '=', actor.userId).where('state', '=', 'queued').execute()) {
      await hasten(db, deliver, id);
    }
    return null;
  },

  'GET /delivery/page': async ({ state, ...paging }, { db, actor, t }) => {
    const rows = db
      .selectFrom('deliveries')
      .innerJoin('channels', 'channels.id', 'channelId')
      .select(['deliveries.id', 'deliveries.problem', 'deliveries.createdAt', 'letter', 'state', 'sentAt'])
      .select(['kind', 'name as channelName'])
      .where((row) => row.and({ ownerId: actor.userId, ...(state && { state }) }))
      .orderBy('deliveries.createdAt', 'desc')
      .orderBy('deliveries.id');
    return mapPage(await paginate(db, rows, paging), (row) => {
      const { title, sections } = fromJson(row.letter);
      const notices = new Set(sections.flatMap(({ noticeIds }) => noticeIds)).size;
      return { ...row, notices, title: t(title.key, title.values), problem: sayStored(t, row.problem) };
    });
  },

  'POST /delivery/retry': ({ id }, { db, actor, now }) =>
    db.transaction().execute(async (tx) => {
      if ((await channelOf(tx, id))?.ownerId !== actor.userId) throw new Failure('notFound');
      if (await reopen(tx, id)) await enqueue(tx, deliver, { id }, { now, key: id });
      return null;
    }),

  'GET /feeds/address': async (feed, context) => ({ address: await feedAddress(context, feed) }),

  'POST /feeds/open': async (feed, context) => ({ address: await openFeed(context, feed) }),

  'POST /feeds/revoke': (feed, { db, actor }) => revokeFeed(db, actor.userId, feed).then(() => null),
};
