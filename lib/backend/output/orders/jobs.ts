import { z } from 'zod';
import { Failure } from '@/lib/backend/platform/core/failure';
import { deleteFile } from '@/lib/backend/platform/files/store';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import { Hopeless, Postponed, PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DAY, formatMinute, SECOND, type Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { fulfil } from './fulfil';
import { endAsFailed } from './records';
import type { OrderRow } from './tables';

const RECORD_KEPT = 365 * DAY;
/** The worker's other places stay free for collecting and alerts. */
const MOST_AT_ONCE = 2;

let making = 0;

async function tell(tx: Db, { id, ownerId, name, state }: OrderRow, body: Wording, now: Instant): Promise<void> {
  const title: Wording = { key: state === 'ready' ? 'orders.news.ready' : 'orders.news.failed', values: { name } };
  if (ownerId) await notify(tx, { kind: 'order', to: [ownerId], subject: id, link: `/orders/${id}`, title, body }, now);
}

export const makeOrder: Job<{ id: string }> = {
  kind: 'makeOrder',
  payload: z.object({ id: z.string() }),
  maxTries: 3,
  async run({ id }, context) {
    const { clock, signal } = context;
    if (making >= MOST_AT_ONCE) throw new Postponed(clock.now() + 5 * SECOND);
    const onReady = (tx: Db, order: OrderRow): Promise<void> =>
      tell(tx, order, { key: 'orders.keptUntil', values: { time: formatMinute(order.expiresAt ?? 0) } }, clock.now());
    making++;
    try {
      await fulfil(context, id, { signal, onReady });
    } catch (error) {
      throw error instanceof Failure ? new Hopeless(error.wording) : error;
    } finally {
      making--;
    }
  },
  async onGiveUp({ id }, reason, tx, now) {
    const order = await endAsFailed(tx, id, reason, now);
    if (order) await tell(tx, order, reason, now);
  },
};

/** Deletes files whose time is up, and after a year the record too. */
export const tidyOrders: Job<object> = {
  kind: 'tidyOrders',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '41 * * * *',
  async run(_payload, { db, clock }) {
    const now = clock.now();
    const due = await db
      .selectFrom('orders')
      .select(['id', 'fileId'])
      .where('state', '=', 'ready')
      .where('expiresAt', '<=', now)
      .execute();
    for (const { id, fileId } of due) {
      if (fileId) await deleteFile(db, fileId);
      await db.updateTable('orders').set({ state: 'expired' }).where('id', '=', id).execute();
    }
    await db
      .deleteFrom('orders')
      .where('state', 'in', ['expired', 'failed', 'cancelled'])
      .where('createdAt', '<', now - RECORD_KEPT)
      .execute();
  },
};
