import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { logCalls } from '@/lib/contract/logs';
import { loggedActions, operationEntry, selectOperations, selectSignIns, signInEntry } from './entries';
import { exportOperations, exportSignIns } from './export';

export const logHandlers: Handlers<typeof logCalls> = {
  'GET /sysVisLog/page': async (query, context) =>
    mapPage(await paginate(context.db, selectSignIns(context, query), query), (row) => signInEntry(row, context.t)),

  'GET /sysOpLog/page': async (query, context) => {
    const page = await paginate(context.db, selectOperations(context, query), query);
    return { ...mapPage(page, (row) => operationEntry(row, context.t)), actions: await loggedActions(context) };
  },

  'GET /sysVisLog/export': async (filters, context) => exportSignIns(context, filters),

  'GET /sysOpLog/export': async (filters, context) => exportOperations(context, filters),

  'GET /sysOpLog/detail': async ({ id }, context) => {
    const row = await selectOperations(context, {}).where('id', '=', id).executeTakeFirst();
    if (!row) throw new Failure('notFound');
    return operationEntry(row, context.t);
  },
};
