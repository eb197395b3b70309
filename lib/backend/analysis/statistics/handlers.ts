import { resolveName, suggestCompanies } from '@/lib/backend/records/companies/lookup';
import type { Handlers } from '@/lib/backend/access/handler';
import type { statisticCalls } from '@/lib/contract/statistics';
import { selectLots } from './brands';
import { conditionsOf } from './conditions';
import { pageOfLots } from './lots';
import { sharesOfRows } from './shares';

export const statisticHandlers: Handlers<typeof statisticCalls> = {
  'POST /workbenches/statistic/company/history': async (query, context) => {
    const rows = await selectLots(context, query);
    const [page, shares] = await Promise.all([pageOfLots(context.db, rows, query), sharesOfRows(rows)]);
    return { ...page, shares, conditions: await conditionsOf(context, query) };
  },

  'POST /workbenches/company/list': async ({ companyName }, { db }) => ({
    rows: await suggestCompanies(db, companyName),
  }),

  'GET /workbenches/statistic/companyName': (input, { db }) => resolveName(db, input),
};
