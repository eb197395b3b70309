import type { FitProfile } from '@/lib/contract/search';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { TYPE } from '@/lib/domain/notice-types';

type Section = 'customers' | 'customerResults' | 'fits' | 'closing' | 'results' | 'latest' | 'intentions' | 'contracts';

/** What each part of the day asks its list for, within the user's regions. */
export function dayQueries(
  { regions: region, keyCodes, largeFirm }: FitProfile,
  now: Instant,
): Record<Section, object> {
  const daysAgo = (days: number): string => formatDay(now - days * DAY);
  // A list takes one product line. With several, the order by fit brings theirs to the top.
  const mine = { region, keyCode: keyCodes.length === 1 ? keyCodes[0] : undefined };
  const toBidOn = { ...mine, largeFirms: largeFirm || undefined, sortField: 'fit' };
  // Sunday and Monday look back to Friday.
  const sinceWorkingDay = [2, 3][new Date(formatDay(now)).getUTCDay()] ?? 1;
  const newResults = { type: [TYPE.result, TYPE.singleSourceResult], startDate: daysAgo(sinceWorkingDay) };
  return {
    customers: { myCustomers: true, startDate: daysAgo(6) },
    customerResults: { myCustomers: true, ...newResults },
    fits: { ...toBidOn, callsOnly: true, startDate: daysAgo(6) },
    // The year keeps the search from reading every notice there is.
    closing: { ...toBidOn, closingInDays: 3, period: 'year' },
    results: { ...mine, ...newResults, sortField: 'fit' },
    latest: { sortField: 'publishedAt' },
    intentions: { ...mine, kind: 'intention', madeSince: daysAgo(6), sortField: 'madeOn' },
    contracts: { ...mine, kind: 'contract', withinDays: 90 },
  };
}
