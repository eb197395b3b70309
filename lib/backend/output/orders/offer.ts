import { mayAccess } from '@/lib/backend/access/actor';
import { readConfig } from '@/lib/backend/platform/config/store';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { OrderKind } from '@/lib/contract/order-kinds';
import type { Offer, OrderContent } from '@/lib/contract/orders';
import { orderConfig } from './config';
import { parseQuery, type OrderContext } from './maker';
import { rowsLeftToday } from './quotas';
import { checkMayOrder } from './rights';

type Choices = Pick<Offer, 'formats' | 'format' | 'columns'>;

/** What the user may choose from, set as it was for their last order of this kind. */
export async function choicesFor({ db, actor, t, registry }: OrderContext, kind: OrderKind): Promise<Choices> {
  const { formats, columns = [] } = registry.makers[kind];
  const latest = await db
    .selectFrom('orders')
    .select('terms')
    .where((where) => where.and({ ownerId: actor.userId, kind }))
    .orderBy('createdAt', 'desc')
    .limit(1)
    .executeTakeFirst();
  const last = latest && fromJson(latest.terms);
  return {
    formats,
    format: last?.format ?? formats[0],
    columns: columns
      .filter(({ always, access }) => !always && (!access || mayAccess(actor, access)))
      .map(({ key, header, extra }) => ({
        key,
        header: t(header),
        usual: !extra,
        chosen: last?.columns.includes(key) ?? !extra,
      })),
  };
}

export async function offerFor(context: OrderContext, { kind, query }: OrderContent): Promise<Offer> {
  const { db, actor, now } = context;
  const maker = context.registry.makers[kind];
  checkMayOrder(context, kind);
  return {
    rows: (await maker.count?.({ query: parseQuery(maker, query), ids: null }, context)) ?? null,
    rowsLeft: await rowsLeftToday(db, actor, kind, now),
    ...(await choicesFor(context, kind)),
    ...(await readConfig(context, orderConfig)),
  };
}
