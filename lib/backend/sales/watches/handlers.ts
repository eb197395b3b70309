import type { Handlers } from '@/lib/backend/access/handler';
import type { monitoringCalls } from '@/lib/contract/watches';
import { listWatches, requireWatch } from './list';
import { saveWatch } from './save';

export const monitoringHandlers: Handlers<typeof monitoringCalls> = {
  'POST /workbenches/company/monitor/searchCompanyList': (query, context) => listWatches(context, query),
  'GET /workbenches/company/monitor/detail/{id}': ({ id }, context) => requireWatch(context, id),

  'GET /workbenches/company/monitor/groups': (_input, { db, actor }) =>
    db
      .selectFrom('watches')
      .select(({ fn }) => ['group', fn.countAll<number>().as('watches')])
      .where('ownerId', '=', actor.userId)
      .groupBy('group')
      .orderBy('group', (order) => order.nullsLast())
      .execute(),

  'POST /workbenches/company/monitor/save': (fields, { db, actor, now }) =>
    db.transaction().execute((tx) => saveWatch(tx, actor.userId, fields, now)),

  'POST /workbenches/company/monitor/renameGroup': async ({ group, name = null }, { db, actor }) => {
    await db
      .updateTable('watches')
      .set({ group: name })
      .where('ownerId', '=', actor.userId)
      .where('group', '=', group)
      .execute();
    return null;
  },

  'DELETE /workbenches/company/monitor/cancel/{id}': async ({ id }, context) => {
    await requireWatch(context, id);
    await context.db.deleteFrom('watches').where('id', '=', id).execute();
    return null;
  },
};
