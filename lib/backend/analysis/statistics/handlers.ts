import { resolveName, suggestCompanies } from '@/lib/backend/records/companies/lookup';
import type { Handlers } from '@/lib/backend/access/handler';
import type { statisticCalls } from '@/lib/contract/statistics';
import { listLots } from './brands';
import { conditionsOf } from './conditions';

export const statisticHandlers: Handlers<typeof statisticCalls> = {
  'POST /workbenches/statistic/company/history': async (query, context) => {
    return { ...(await listLots(context, query)), conditions: await conditionsOf(context, query) };
  },

  'POST /workbenches/company/list': async ({ companyName }, { db }) => ({
    rows: await suggestCompanies(db, companyName),
  }),

  'GET /workbenches/statistic/companyName': (input, { db }) => resolveName(db, input),
};
