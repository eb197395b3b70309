import { exactPage } from '@/lib/backend/analysis/statistics/exact-page';
import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import { NO_TOTALS } from '@/lib/backend/analysis/statistics/totals';
import { windowOf } from '@/lib/backend/platform/store/paging';
import { lotFinder } from '@/lib/backend/analysis/statistics/held/lots';
import { greatestRiseFirst, risesOf } from '@/lib/backend/analysis/statistics/rises';
import { pageOf } from '@/lib/backend/platform/core/ranks';
import type { CompanyActivityQuery, Riser } from '@/lib/contract/activity';
import type { Group } from '@/lib/contract/ledger-query';
import type { Page } from '@/lib/contract/paging';
import { periodBefore, type Days } from '@/lib/domain/report-periods';
import { scopeOf, type Reporter } from '../scope';

export async function risingCompanies(
  context: Reporter,
  query: CompanyActivityQuery,
): Promise<Page<Riser> & { current: Days; before: Days }> {
  const { side, sortField = 'lots' } = query;
  const { market, days: current } = scopeOf(context, query);
  const before = periodBefore(current);
  const lotsIn = await lotFinder(context);
  const rises = risesOf(lotsIn({ ...market, ...current }), lotsIn({ ...market, ...before }), side, sortField);
  const { limit, offset } = windowOf(query);
  const ids = pageOf(rises, greatestRiseFirst, offset, limit).map(({ id }) => id);
  const groupsIn = async (days: Days): Promise<Group[]> =>
    ids.length === 0 ? [] : groupsOf(context, { ...market, ...days, [`${side}Id`]: ids }, side);
  const [later, earlier] = await Promise.all([groupsIn(current), groupsIn(before)]);
  const rows = ids.flatMap((id) => {
    const group = later.find(({ key }) => key === id);
    return group
      ? { id, name: group.name, current: group, before: earlier.find(({ key }) => key === id) ?? NO_TOTALS }
      : [];
  });
  return { ...exactPage(query, rises.length, rows), current, before };
}
