import { resolveName, suggestCompanies } from '@/lib/backend/records/companies/lookup';
import type { Handlers } from '@/lib/backend/access/handler';
import type { statisticCalls } from '@/lib/contract/statistics';
import { selectLots } from './brands';
import { conditionsOf } from './conditions';
import { pageOfLots } from './lots';

export const statisticHandlers: Handlers<typeof statisticCalls> = {
  'POST /workbenches/statistic/company/history': async (query, context) => ({
    ...(await pageOfLots(context.db, await selectLots(context, query), query)),
    conditions: await conditionsOf(context, query),
  }),

  'POST /workbenches/company/list': async ({ companyName }, { db }) => ({
    rows: await suggestCompanies(db, companyName),
  }),

  'GET /workbenches/statistic/companyName': (input, { db }) => resolveName(db, input),
};
