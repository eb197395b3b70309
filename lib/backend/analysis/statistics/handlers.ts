import { resolveName, suggestCompanies } from '@/lib/backend/records/companies/lookup';
import type { Handlers } from '@/lib/backend/access/handler';
import type { statisticCalls } from '@/lib/contract/statistics';
import { listLots, selectLots } from './brands';
import { conditionsOf } from './conditions';
import { sharesOfRows } from './shares';

export const statisticHandlers: Handlers<typeof statisticCalls> = {
  'POST /workbenches/statistic/company/history': async (query, context) => {
    const rows = await selectLots(context, query);
    const [page, shares] = await Promise.all([listLots(context, query), sharesOfRows(rows)]);
    return { ...page, shares, conditions: await conditionsOf(context, query) };
  },

  'POST /workbenches/company/list': async ({ companyName }, { db }) => ({
    rows: await suggestCompanies(db, companyName),
  }),

  'GET /workbenches/statistic/companyName': (input, { db }) => resolveName(db, input),
};
