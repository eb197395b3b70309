import type { Handlers } from '@/lib/backend/access/handler';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { ledgerCalls, MonthsQuery, MonthTotals } from '@/lib/contract/ledger';
import { MONTH_SUMS } from './month-sums';
import { monthsInMarket } from './product-lines';

function monthlyTotals(db: Db, { region, industry, sample, ...market }: MonthsQuery): Promise<MonthTotals[]> {
  let query = db
    .selectFrom('ledgerMonths')
    .select(['month', ...MONTH_SUMS])
    .where(monthsInMarket(market))
    .where('sample', '=', sample ? 1 : 0);
  if (region) query = query.where(inRegions('region', [region]));
  if (industry) query = query.where('industry', '=', industry);
  return query.groupBy('month').orderBy('month').execute();
}

export const ledgerHandlers: Handlers<typeof ledgerCalls> = {
  'GET /workbenches/ledger/months': (input, { db }) => monthlyTotals(db, input),
};
