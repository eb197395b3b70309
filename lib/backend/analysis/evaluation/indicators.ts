import { sql, type RawBuilder } from 'kysely';
import { DIMENSIONS, IS_IN_LINE } from '@/lib/backend/analysis/statistics/dimensions';
import type { Group } from '@/lib/contract/ledger-query';
import type { Indicator } from '@/lib/domain/evaluation';

interface Measurement {
  /** An aggregate over one company's rows, to which the other party is joined as `other`. Null when it is not known. */
  value: RawBuilder<unknown>;
  narrowing?: Group['narrowing'];
}

const others = sql`count(distinct other."mainId")`;
// A project's lots that go to one supplier are one deal, and no sign of coming back.
const deals = sql`nullif(count(distinct ledger."projectId" || other."mainId"), 0)`;

export function measurementsSince(yearAgo: string): Record<Indicator, Measurement> {
  const inAnyLine = sql`exists (select 1 from "productLines" as line where ${IS_IN_LINE})`;
  return {
    amount: { value: sql`sum(ledger.amount) / 1000000.0` },
    lots: { value: sql`count(*)` },
    recent: { value: sql`count(case when ledger.day >= ${yearAgo} then 1 end)`, narrowing: { startDate: yearAgo } },
    ictShare: { value: sql`100.0 * count(case when ${inAnyLine} then 1 end) / count(*)` },
    openness: { value: sql`100.0 * ${others} / ${deals}` },
    customers: { value: sql`nullif(${others}, 0)` },
    repeatShare: { value: sql`100.0 - 100.0 * ${others} / ${deals}` },
    cities: { value: sql`nullif(count(distinct ${DIMENSIONS.city.key}), 0)` },
  };
}
