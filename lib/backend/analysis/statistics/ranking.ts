import { sql, type RawBuilder } from 'kysely';
import { refOf } from '@/lib/backend/records/companies/find';
import { companiesMatching } from '@/lib/backend/records/companies/lookup';
import { sortDirection, windowOf } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Page } from '@/lib/contract/paging';
import type { PartyQuery, PartyRow } from '@/lib/contract/portraits';
import { exactPage } from './exact-page';
import { topParents } from '@/lib/backend/records/companies/families';
import type { Reader } from './filter';
import { rankingOf, type GroupOptions } from './groups';
import type { Namer } from './names';

/** The groups' keys that a typed name asks for. Rolled up, a branch's name finds its topmost parent. */
export function keysMatching(db: Db, typed: string, branches = false): RawBuilder<string> {
  const matching = companiesMatching(db, typed);
  if (!branches) return matching;
  return sql`(select coalesce(tops."topId", matching."mainId") from ${matching} as matching
    left join ${topParents} as tops on tops.id = matching."mainId")`;
}

function optionsOf(db: Db, query: PartyQuery): GroupOptions {
  const { companyName, branches, sortField: order } = query;
  const among = companyName ? keysMatching(db, companyName, branches) : undefined;
  return { ...windowOf(query), order, among, knownOnly: true, ascending: sortDirection(query, 'desc') === 'asc' };
}

/** One page of the buyers or the winners of a filter's rows. */
export async function pageOfParties(context: Reader & Namer, query: PartyQuery): Promise<Page<PartyRow>> {
  const { top: groups, count } = await rankingOf(context, query, query.side, optionsOf(context.db, query));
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
  const rows = groups.flatMap(({ key, name, narrowing, ...totals }, at) => {
    const company = companies.find(({ id }) => id === key);
    return company ? { ...totals, ...refOf(company), operatorName: company.operatorName, rank: offset + at + 1 } : [];
  });
  return exactPage(query, count, rows);
}
