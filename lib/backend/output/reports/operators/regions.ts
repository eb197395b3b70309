import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import type { Namer } from '@/lib/backend/analysis/statistics/names';
import { NO_TOTALS } from '@/lib/backend/analysis/statistics/totals';
import type { Dimension, Group, LedgerFilter } from '@/lib/contract/ledger-query';
import { regionChildren } from '@/lib/domain/regions';

export const levelUnder = (place = ''): Dimension => (['province', 'city'] as const)[place.length / 2] ?? 'county';

/** Each region directly under the filter's `place`, then the lots that name none of them, if there are any. */
export async function regionGroups(context: Reader & Namer, filter: LedgerFilter): Promise<Group[]> {
  const groups = await groupsOf(context, filter, levelUnder(filter.place), { order: 'key' });
  const children = regionChildren(filter.place ?? null).map(
    ({ code, name }): Group =>
      groups.find(({ key }) => key === code) ?? { ...NO_TOTALS, key: code, name, narrowing: { place: code } },
  );
  return [...children, ...groups.filter((group) => !children.includes(group))];
}
