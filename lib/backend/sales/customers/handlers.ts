import type { ActorContext, Handlers } from '@/lib/backend/access/handler';
import type { customerCalls } from '@/lib/contract/customers';
import { addCompany, addCustomer, assignCustomers, editCustomer, managersFor, requireDrafts } from './changes';
import { customerDetail, listCustomers } from './list';
import { answerMatches, listMatches } from './matches/offers';
import { customerTemplate, importCustomers } from './sheet/import';
import { changeList } from './write';

async function change(context: ActorContext, work: (held: ActorContext) => Promise<void>): Promise<null> {
  await changeList(context.db, (db) => work({ ...context, db }));
  return null;
}

export const customerHandlers: Handlers<typeof customerCalls> = {
  'GET /workbenches/customer/page': (query, context) => listCustomers(context, query),
  'GET /workbenches/customer/detail': ({ id }, context) => customerDetail(context, id),
  'GET /workbenches/customer/managers': (_input, context) => managersFor(context),
  'GET /workbenches/customer/matches': (paging, context) => listMatches(context, paging),
  'GET /workbenches/customer/template': async (_input, { t }) => customerTemplate(t),

  'POST /workbenches/customer/add': ({ companyId, ...fields }, context) =>
    changeList(context.db, (db) =>
      companyId ? addCompany({ ...context, db }, fields, companyId) : addCustomer({ ...context, db }, fields),
    ),
  'POST /workbenches/customer/import': (_input, context) => importCustomers(context, context.file),
  'POST /workbenches/customer/edit': (edit, context) => change(context, (held) => editCustomer(held, edit)),
  'POST /workbenches/customer/assign': ({ ids, managerId }, context) =>
    change(context, (held) => assignCustomers(held, ids, managerId)),
  'POST /workbenches/customer/answerMatch': ({ ids, same }, context) =>
    change(context, (held) => answerMatches(held, ids, same)),
  'POST /workbenches/customer/delete': ({ id }, context) =>
    change(context, async (held) => {
      await requireDrafts(held, [id]);
      await held.db.deleteFrom('customers').where('id', '=', id).execute();
    }),
};
