import { sayStored } from '@/lib/backend/platform/core/wording';
import { contains } from '@/lib/backend/platform/store/dialect';
import { fromJson } from '@/lib/backend/platform/core/json';
import { countToCap, mapPage, paginate } from '@/lib/backend/platform/store/paging';
import { ORDER_KINDS } from '@/lib/contract/order-kinds';
import type { Order, OrderDetail } from '@/lib/contract/orders';
import type { Page, PageQuery } from '@/lib/contract/paging';
import { OPEN_STATES } from '@/lib/domain/orders';
import type { OrderContext } from './maker';
import { findOrder, ordersInScope } from './records';
import type { OrderRow } from './tables';

type OrderFilter = PageQuery & Partial<Pick<Order, 'kind' | 'state' | 'owner'>>;

function summaryOf(order: OrderRow, { actor }: OrderContext): Order {
  return { ...order, owner: order.ownerName, own: order.ownerId === actor.userId };
}

export async function pageOfOrders(context: OrderContext, filter: OrderFilter): Promise<Page<Order>> {
  const { kind, state, owner } = filter;
  let query = ordersInScope(context).orderBy('createdAt', 'desc').orderBy('id');
  if (kind) query = query.where('kind', '=', kind);
  if (state) query = query.where('state', '=', state);
  if (owner) query = query.where(contains(context.db, 'ownerName', owner));
  return mapPage(await paginate(context.db, query, filter), (order) => summaryOf(order, context));
}

export async function orderDetail(context: OrderContext, id: string): Promise<OrderDetail> {
  const { db, t } = context;
  const order = await findOrder(context, id);
  const { query, ids, columns } = fromJson(order.terms);
  const before = db.selectFrom('orders').where('state', 'in', OPEN_STATES).where('createdAt', '<', order.createdAt);
  return {
    ...summaryOf(order, context),
    source: `${ORDER_KINDS[order.kind].page}?${new URLSearchParams(query)}`,
    selected: ids !== null,
    columns: (context.registry.makers[order.kind].columns ?? []).flatMap(({ key, header }) =>
      columns.includes(key) ? t(header) : [],
    ),
    error: sayStored(t, order.error),
    ahead: order.state === 'queued' ? (await countToCap(db, before)).totalRows : 0,
  };
}
