import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import type { Namer } from '@/lib/backend/analysis/statistics/names';
import { totalsOf } from '@/lib/backend/analysis/statistics/totals';
import type { LedgerFilter } from '@/lib/contract/ledger-query';
import type { Trend } from '@/lib/contract/portraits';
import { monthsBefore } from '@/lib/domain/days';
import { daysOfPeriod } from '@/lib/domain/periods';

type Span = NonNullable<Trend['toDate']>['current'];

const IN_ORDER = { order: 'key' } as const;

export async function trendOf(context: Reader & Namer, given: LedgerFilter): Promise<Trend> {
  const { period, startDate, endDate, year: chosen, month, monthOfYear, ...filter } = given;
  const years = await groupsOf(context, filter, 'year', IN_ORDER);
  if (years.length === 0) return { year: null, months: [], years, season: [], toDate: null };

  const year = chosen ?? Number(years.at(-1)?.key);
  const tomorrow = daysOfPeriod('week', context.now).endDate;
  const last = tomorrow.startsWith(`${year}-`) ? tomorrow : `${year}-12-31`;
  const spanTo = async (day: string): Promise<Span> => {
    const days = { startDate: `${day.slice(0, 4)}-01-01`, endDate: day };
    return { ...(await totalsOf(context, { ...filter, ...days })), ...days };
  };
  const [months, season, current, before] = await Promise.all([
    groupsOf(context, { ...filter, startDate: `${year - 1}-01-01`, endDate: `${year}-12-31` }, 'month', IN_ORDER),
    groupsOf(context, filter, 'monthOfYear', IN_ORDER),
    spanTo(last),
    spanTo(monthsBefore(last, 12)),
  ]);
  return { year, months, years, season, toDate: { current, before } };
}
