import type { Handlers } from '@/lib/backend/access/handler';
import { findRole } from '@/lib/backend/people/roles/list';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { orderCalls } from '@/lib/contract/orders';
import { downloadOrder } from './download';
import { offerFor } from './offer';
import { placeOrder } from './place';
import { listQuotas, setQuota } from './quotas';
import { cancelOrder, findOwnOrder } from './records';
import { orderDetail, pageOfOrders } from './views';
import { toQuery } from '@/lib/domain/route';

export const orderHandlers: Handlers<typeof orderCalls> = {
  'GET /workbenches/order/offer': (input, context) => offerFor(context, input),

  'POST /workbenches/order/add': (input, context) => placeOrder(context, input),

  'GET /workbenches/order/export': async (input, context) =>
    downloadOrder(context, (await placeOrder(context, input, { onlyAtOnce: true })).id),

  'GET /workbenches/company/TopTen/createOrder': (filter, context) =>
    placeOrder(context, { kind: 'topTen', query: toQuery(filter).slice(1) }),

  'GET /workbenches/winbidder/export': async ({ format = 'xlsx', ...question }, context) => {
    const order = { kind: 'ecosystem', query: toQuery(question).slice(1), format } as const;
    return downloadOrder(context, (await placeOrder(context, order, { onlyAtOnce: true })).id);
  },

  'GET /workbenches/order/page': (input, context) => pageOfOrders(context, input),

  'GET /workbenches/order/detail/{id}': ({ id }, context) => orderDetail(context, id),

  'GET /workbenches/order/download/{id}': ({ id }, context) => downloadOrder(context, id),

  'POST /workbenches/order/cancel': async ({ id }, context) => {
    await cancelOrder(context, id);
    return null;
  },

  'POST /workbenches/order/again': async ({ id }, context) => {
    const { kind, terms } = await findOwnOrder(context, id);
    const { ids, ...same } = fromJson(terms);
    return placeOrder(context, { ...same, kind, ids: ids ?? undefined });
  },

  'GET /workbenches/exportQuota/list': (_input, { db, t }) => listQuotas(db, t),

  'POST /workbenches/exportQuota/edit': async ({ id, rowsADay }, { db, t }) => {
    await setQuota(db, (await findRole(db, t, id)).id, rowsADay);
    return null;
  },
};
