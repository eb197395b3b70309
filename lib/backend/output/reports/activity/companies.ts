import { sql } from 'kysely';
import { exactPage } from '@/lib/backend/analysis/statistics/exact-page';
import { selectLedger } from '@/lib/backend/analysis/statistics/filter';
import { groupsOf } from '@/lib/backend/analysis/statistics/groups';
import { NO_TOTALS } from '@/lib/backend/analysis/statistics/totals';
import { windowOf } from '@/lib/backend/platform/store/paging';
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
  const { db, market, days: current } = scopeOf(context, query);
  const before = periodBefore(current);
  const figure = sortField === 'lots' ? sql`1` : sql`coalesce(ledger.amount, 0)`;
  const rise = sql<number>`sum(case when ledger.day >= ${current.startDate} then ${figure} else -${figure} end)`;
  const changes = selectLedger(context, { ...market, startDate: before.startDate, endDate: current.endDate })
    .innerJoin('companies', 'companies.id', `ledger.${side}Id`)
    .select(['companies.mainId as id', rise.as('rise')])
    .groupBy('companies.mainId');
  const risers = db.selectFrom(changes.as('changes')).where('rise', '>', 0);
  const { limit, offset } = windowOf(query);
  const [page, { total }] = await Promise.all([
    risers.select('id').orderBy('rise', 'desc').orderBy('id').limit(limit).offset(offset).execute(),
    risers.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow(),
  ]);
  const ids = page.map(({ id }) => id);
  const groupsIn = async (days: Days): Promise<Group[]> =>
    ids.length === 0 ? [] : groupsOf(context, { ...market, ...days, [`${side}Id`]: ids }, side);
  const [later, earlier] = await Promise.all([groupsIn(current), groupsIn(before)]);
  const rows = ids.flatMap((id) => {
    const group = later.find(({ key }) => key === id);
    return group
      ? { id, name: group.name, current: group, before: earlier.find(({ key }) => key === id) ?? NO_TOTALS }
      : [];
  });
  return { ...exactPage(query, total, rows), current, before };
}
