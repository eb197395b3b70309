import type { FitProfile } from '@/lib/contract/search';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { TYPE } from '@/lib/domain/notice-types';
import { MARKETS, type MarketName } from '@/lib/web/market';

type Section =
  | 'todos'
  | 'customers'
  | 'customerResults'
  | 'fits'
  | 'unassigned'
  | 'closing'
  | 'results'
  | 'latest'
  | 'intentions'
  | 'contracts';

/** What each part of the day asks its list for, within the user's regions and lines. Customers' news is never narrowed. */
export function dayQueries(
  { regions: region, keyCodes, largeFirm }: FitProfile,
  now: Instant,
  market: MarketName = 'ict',
): Record<Section, object> {
  const daysAgo = (days: number): string => formatDay(now - days * DAY);
  const mine = { region, ...(market === 'all' ? MARKETS.all : { ict: true, keyCodes }) };
  const toBidOn = { ...mine, preferred: true, largeFirms: largeFirm || undefined, sortField: 'fit' };
  // Sunday and Monday look back to Friday.
  const sinceWorkingDay = [2, 3][new Date(formatDay(now)).getUTCDay()] ?? 1;
  const newResults = { type: [TYPE.result, TYPE.singleSourceResult], startDate: daysAgo(sinceWorkingDay) };
  return {
    todos: { tab: 'todos' },
    customers: { myCustomers: true, startDate: daysAgo(6) },
    customerResults: { myCustomers: true, ...newResults },
    fits: { ...toBidOn, callsOnly: true, startDate: daysAgo(6) },
    unassigned: { ...toBidOn, callsOnly: true, open: true, unassigned: true },
    // The year keeps the search from reading every notice there is.
    closing: { ...toBidOn, closingInDays: 3, period: 'year' },
    results: { ...mine, ...newResults, sortField: 'fit' },
    latest: { ...(market === 'all' ? MARKETS.all : { ict: true }), sortField: 'publishedAt' },
    intentions: { ...mine, kind: 'intention', madeSince: daysAgo(6), sortField: 'madeOn' },
    contracts: { ...mine, kind: 'contract', withinDays: 90 },
  };
}
