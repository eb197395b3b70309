import { addCustomer } from '@/lib/backend/sales/customers/changes';
import { changeList } from '@/lib/backend/sales/customers/write';
import type { Handlers } from '@/lib/backend/access/handler';
import type { keyEnterpriseCalls } from '@/lib/contract/key-enterprises';
import { requireEnterprise, saveEnterprise } from './changes';
import { enterpriseTemplate, importEnterprises } from './import';
import { listEnterprises } from './list';

export const keyEnterpriseHandlers: Handlers<typeof keyEnterpriseCalls> = {
  'GET /workbenches/keyEnterprise/page': (query, context) => listEnterprises(context, query),

  'GET /workbenches/keyEnterprise/tags': (_input, { db }) =>
    db
      .selectFrom('enterpriseTags')
      .select(({ fn }) => ['tag', fn.countAll<number>().as('enterprises')])
      .groupBy('tag')
      .orderBy('enterprises', 'desc')
      .orderBy('tag')
      .execute(),

  'POST /workbenches/keyEnterprise/save': (fields, { db }) => changeList(db, (tx) => saveEnterprise(tx, fields)),

  'POST /workbenches/keyEnterprise/delete': async ({ id }, { db }) => {
    await requireEnterprise(db, id);
    await db.deleteFrom('enterprises').where('id', '=', id).execute();
    return null;
  },

  'POST /workbenches/keyEnterprise/import': (_input, context) => importEnterprises(context, context.file),
  'GET /workbenches/keyEnterprise/template': async (_input, { t }) => enterpriseTemplate(t),

  'POST /workbenches/keyEnterprise/claim': ({ id }, context) =>
    changeList(context.db, async (db) => {
      const { name, region, industry } = await requireEnterprise(db, id);
      return addCustomer({ ...context, db }, { name, region: region ?? undefined, industry: industry ?? undefined });
    }),
};
