import { DAY, formatDay, startOf } from '@/lib/domain/time';
import type { Backfill } from './portal';
import type { ListQuery } from './types';

export type ListFilter = Pick<ListQuery, 'from' | 'to' | 'region'>;

function windowsOf({ byDate, longestDays = Infinity }: Backfill, from?: string, to?: string): ListFilter[] {
  const [first, last] = [startOf(from ?? ''), startOf(to ?? '')];
  if (!byDate || first === null || last === null) return [{}];
  const windows: ListFilter[] = [];
  for (let end = last; end >= first; end -= longestDays * DAY) {
    windows.push({ from: formatDay(Math.max(first, end - (longestDays - 1) * DAY)), to: formatDay(end) });
  }
  return windows;
}

function zonesOf({ citiesApart = [] }: Backfill, region: string): string[] {
  const province = region.slice(0, 2);
  if (region === province) return [province, ...citiesApart.filter((city) => city.startsWith(province))];
  return [citiesApart.find((city) => region.startsWith(city)) ?? province];
}

/** The queries that together cover a date range and some regions on one portal, newest first. Page through each. */
export function listFilters(
  backfill: Backfill,
  scope: { from?: string; to?: string; regions?: string[] },
): ListFilter[] {
  const windows = windowsOf(backfill, scope.from, scope.to);
  if (!backfill.byRegion || !scope.regions?.length) return windows;
  const zones = [...new Set(scope.regions.flatMap((region) => zonesOf(backfill, region)))];
  return windows.flatMap((window) => zones.map((region) => ({ ...window, region })));
}
