import { sql, type SelectQueryBuilder } from 'kysely';
import { mayAccess } from '@/lib/backend/access/actor';
import { inScope } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { OPEN_STATES, type OrderState } from '@/lib/domain/orders';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import type { OrderContext } from './maker';
import type { OrderRow } from './tables';

/** An order has expired at its stated time, even if its file has not been deleted yet. */
export function ordersInScope({ db, actor, now }: OrderContext): SelectQueryBuilder<Schema, 'orders', OrderRow> {
  const state = sql<OrderState>`case when state = 'ready' and "expiresAt" <= ${now} then 'expired' else state end`;
  const current = db
    .selectFrom('orders')
    .select(['id', 'kind', 'name', 'terms', 'ownerId', 'ownerName', 'runId', 'rows', 'rowsDone', 'reach', 'fileId'])
    .select(['size', 'downloads', 'error', 'createdAt', 'finishedAt', 'expiresAt', state.as('state')])
    .where(inScope(actor, 'orders.ownerId'));
  return db.selectFrom(current.as('orders')).selectAll();
}

export async function findOrder(context: OrderContext, id: string): Promise<OrderRow> {
  const order = await ordersInScope(context).where('id', '=', id).executeTakeFirst();
  if (!order) throw new Failure('notFound', { key: 'orders.errors.notFound' });
  return order;
}

/** A manager sees that an export was made, but its file holds what its owner may see. */
export async function findOwnOrder(context: OrderContext, id: string): Promise<OrderRow> {
  const order = await findOrder(context, id);
  if (order.ownerId !== context.actor.userId) throw new Failure('forbidden', { key: 'orders.errors.notYours' });
  return order;
}

export function endAsFailed(db: Db, id: string, reason: Wording, now: Instant): Promise<OrderRow | undefined> {
  return end(db, id, { state: 'failed', error: toJson(reason), finishedAt: now });
}

export async function cancelOrder(context: OrderContext, id: string): Promise<void> {
  const { db, actor, now } = context;
  await (mayAccess(actor, 'order:disable') ? findOrder : findOwnOrder)(context, id);
  const cancelled = await end(db, id, { state: 'cancelled', finishedAt: now });
  if (!cancelled) throw new Failure('conflict', { key: 'orders.errors.ended' });
}

function end(db: Db, id: string, changes: Partial<OrderRow>): Promise<OrderRow | undefined> {
  const open = db.updateTable('orders').where('id', '=', id).where('state', 'in', OPEN_STATES);
  return open.set(changes).returningAll().executeTakeFirst();
}
