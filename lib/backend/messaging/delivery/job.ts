import type { Selectable } from 'kysely';
import { DELIVERY } from '@/lib/backend/messaging/outbox/queue';
import { Failure } from '@/lib/backend/platform/core/failure';
import { translatorFor, type Translate } from '@/lib/backend/platform/core/wording';
import { notify, withdraw } from '@/lib/backend/messaging/inbox/notify';
import { Hopeless, Postponed, type Job, type JobContext } from '@/lib/backend/platform/jobs/job';
import { lock } from '@/lib/backend/platform/store/dialect';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { senders } from './channels';
import { firstPart } from './channels/sender';
import { TOO_FAST_PAUSE, TooFast } from '@/lib/backend/platform/outside/too-fast';
import { LEFT } from '@/lib/backend/messaging/outbox/letter';
import { writeMessage, type Message } from './message';
import { targetOf } from './own-channels';
import { quietUntil, scheduleOf } from './schedule';
import type { ChannelRow } from './tables';
import { holdTurns, takeTurn } from './turns';

/** Sends one letter by one channel, a part each turn. */
export const deliver: Job<{ id: string }> = {
  ...DELIVERY,
  // The waits between tries add up to about four hours.
  maxTries: 10,
  lane: 'sending',
  async run({ id }, context) {
    const { db, clock, settings, transact, finish } = context;
    const delivery = await deliveryWith(db, id);
    const channel = await channelOf(db, id);
    if (delivery?.state !== 'queued' || !channel) return;
    const owner = await db.selectFrom('users').selectAll().where('id', '=', channel.ownerId).executeTakeFirstOrThrow();
    if (owner.status !== 'active') throw new Hopeless({ key: 'delivery.problems.ownerGone' });
    const target = targetOf(settings, channel);
    if (!target) throw new Hopeless({ key: 'delivery.problems.sealed' });
    const wait = quietUntil(await scheduleOf(db, owner.id), clock.now()) ?? (await takeTurn(db, target, clock.now()));
    if (wait) throw new Postponed(wait);

    const t = translatorFor(owner.locale);
    const message = delivery.message ? fromJson(delivery.message) : await fixMessage(context, id, t);
    if (!message) return void (await finish((tx) => tx.deleteFrom('deliveries').where('id', '=', id).execute()));
    const sender = senders[channel.kind];
    const title = delivery.itemsSent > 0 ? t('delivery.continued', { title: message.title }) : message.title;
    const part = firstPart(sender, { title: prefixed(channel, title), items: message.items.slice(delivery.itemsSent) });
    const row = (tx: Db, changes: Partial<Schema['deliveries']>): Promise<unknown> =>
      tx.updateTable('deliveries').set(changes).where('id', '=', id).execute();
    try {
      await sender.send(context, target, { ...part, file: fromJson(delivery.letter).file }, id);
    } catch (error) {
      if (error instanceof Failure) await transact((tx) => row(tx, { problem: toJson(error.wording) }));
      if (!(error instanceof TooFast)) throw error;
      const until = clock.now() + TOO_FAST_PAUSE;
      await holdTurns(db, target, until);
      throw new Postponed(until);
    }
    const itemsSent = delivery.itemsSent + part.items.length;
    if (itemsSent < message.items.length) {
      await transact((tx) => row(tx, { itemsSent, problem: null }));
      throw new Postponed(clock.now());
    }
    await finish((tx) => settle(tx, id, null, clock.now()));
  },
  async onGiveUp({ id }, reason, tx, now) {
    const channel = await channelOf(tx, id);
    if (!channel) return;
    await settle(tx, id, reason, now);
    // The owner hears once, until the channel has worked again.
    const title: Wording = { key: 'delivery.failedTitle', values: { name: channel.name } };
    const link = '/deliveries?state=failed';
    await notify(tx, { kind: 'delivery', to: [channel.ownerId], title, body: reason, link, subject: channel.id }, now);
  },
  onRetry: ({ id }, tx) => reopen(tx, id),
};

export function prefixed({ prefix }: ChannelRow, title: string): string {
  return prefix ? `${prefix} ${title}` : title;
}

/** Records how a delivery ended, in the log and on its channel. */
export async function settle(tx: Db, id: string, reason: Wording | null, now: Instant): Promise<void> {
  const problem = reason && toJson(reason);
  const outcome = reason ? { state: 'failed' as const } : { state: 'sent' as const, sentAt: now, message: null };
  const delivery = await tx
    .updateTable('deliveries')
    .set({ ...outcome, problem })
    .where('id', '=', id)
    .returning('channelId')
    .executeTakeFirst();
  if (!delivery) return;
  await tx.updateTable('channels').set({ problem }).where('id', '=', delivery.channelId).execute();
  if (!reason) await withdraw(tx, 'delivery', delivery.channelId);
}

/** Tells whether the delivery had failed, and so is now waiting again. */
export async function reopen(tx: Db, id: string): Promise<boolean> {
  const waiting = tx.updateTable('deliveries').set({ state: 'queued', problem: null }).where('id', '=', id);
  return (await waiting.where('state', '=', 'failed').executeTakeFirstOrThrow()).numUpdatedRows > 0;
}

export function channelOf(db: Db, deliveryId: string): Promise<ChannelRow | undefined> {
  const channelId = db.selectFrom('deliveries').select('channelId').where('id', '=', deliveryId);
  return db.selectFrom('channels').selectAll().where('id', '=', channelId).executeTakeFirst();
}

function deliveryWith(db: Db, id: string): Promise<Selectable<Schema['deliveries']> | undefined> {
  return db.selectFrom('deliveries').selectAll().where('id', '=', id).executeTakeFirst();
}

function fixMessage({ settings, transact }: JobContext, id: string, t: Translate): Promise<Message | null> {
  return transact(async (tx) => {
    await lock(tx, 'deliveries');
    const delivery = await deliveryWith(tx, id);
    const message = delivery ? await writeMessage({ db: tx, settings }, fromJson(delivery.letter), t) : null;
    const fixed = { joinKey: delivery?.joinKey && LEFT, message: message && toJson(message) };
    await tx.updateTable('deliveries').set(fixed).where('id', '=', id).execute();
    return message;
  });
}
