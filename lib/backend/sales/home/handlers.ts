import type { Handlers } from '@/lib/backend/access/handler';
import { inRegions } from '@/lib/backend/platform/store/conditions';
import { MONTH_SUMS } from '@/lib/backend/records/ledger/month-sums';
import { monthsInMarket } from '@/lib/backend/records/ledger/product-lines';
import { COUNTED_SAMPLE } from '@/lib/backend/analysis/statistics/filter';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { Market } from '@/lib/domain/market';
import type { homeCalls } from '@/lib/contract/home';
import { monthsBefore } from '@/lib/domain/days';
import { formatDay, type Instant } from '@/lib/domain/time';

const MONTHS = 12;

function monthsUpTo(now: Instant): string[] {
  return Array.from({ length: MONTHS }, (_, at) => monthsBefore(formatDay(now), MONTHS - 1 - at).slice(0, 7));
}

const sumsOf = remembered((db, months: string[], region: string[], market: Market) =>
  db
    .selectFrom('ledgerMonths')
    .select(['month', ...MONTH_SUMS])
    .where(monthsInMarket(market))
    .where('sample', '=', COUNTED_SAMPLE)
    .where('month', 'in', months)
    .$if(region.length > 0, (query) => query.where(inRegions('region', region)))
    .groupBy('month')
    .execute(),
);

export const homeHandlers: Handlers<typeof homeCalls> = {
  'GET /analysis/month-bar': async ({ region = [], ...market }, { db, now }) => {
    const months = monthsUpTo(now);
    const sums = await sumsOf(db, months, region, market);
    return months.map((x) => {
      const { lots = 0, amount = 0, unknown = 0, absurd = 0 } = sums.find(({ month }) => month === x) ?? {};
      return { x, y: lots > unknown + absurd ? amount : null, lots, unknown, absurd };
    });
  },
};
