import { refOf } from '@/lib/backend/records/companies/find';
import type { Directory } from '@/lib/backend/records/companies/directory';
import { nameTest } from '@/lib/backend/records/companies/matching';
import { sortDirection, windowOf } from '@/lib/backend/platform/store/paging';
import type { Page } from '@/lib/contract/paging';
import type { PartyQuery, PartyRow } from '@/lib/contract/portraits';
import { exactPage } from './exact-page';
import { rememberedForDay } from './filter';
import { rankedRows, type GroupOptions } from './groups';

/** Whether a typed name asks for a party's group. Rolled up, a branch's name finds its topmost parent. */
export function groupsNamed(directory: Directory, typed: string, branches = false): (group: number) => boolean {
  const isNamed = nameTest(directory, typed);
  const groups = directory.families[branches ? 'tops' : 'mains'];
  const byOthers = new Set(directory.tied.filter(isNamed).map((company) => groups[company]));
  return (group) => isNamed(group) || byOthers.has(group);
}

function optionsOf(query: PartyQuery): GroupOptions {
  const { companyName, branches, sortField: order } = query;
  const among: GroupOptions['among'] = companyName
    ? ({ directory }) => groupsNamed(directory, companyName, branches)
    : undefined;
  return { ...windowOf(query), order, among, knownOnly: true, ascending: sortDirection(query, 'desc') === 'asc' };
}

/** One page of the buyers or the winners of a filter's rows. */
export const pageOfParties = rememberedForDay(async (context, query: PartyQuery): Promise<Page<PartyRow>> => {
  const { rows: groups, count } = await rankedRows(context, query, query.side, optionsOf(query));
  if (groups.length === 0) return exactPage(query, count, []);
  const companies = await context.db
    .selectFrom('companies')
    .leftJoin('operatorGroups', 'operatorGroups.id', 'operatorId')
    .select(['companies.id', 'companies.name', 'place', 'operatorGroups.name as operatorName'])
    .where(
      'companies.id',
      'in',
      groups.map(({ key }) => key),
    )
    .execute();
  const { offset } = windowOf(query);
  const byId = new Map(companies.map((company) => [company.id, company]));
  const rows = groups.flatMap(({ key, ...totals }, at) => {
    const company = byId.get(key ?? '');
    return company ? { ...totals, ...refOf(company), operatorName: company.operatorName, rank: offset + at + 1 } : [];
  });
  return exactPage(query, count, rows);
});
