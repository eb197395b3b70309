import { sql, type RawBuilder } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';

/** The ids under which the ledger may hold these companies: all that were merged with them, and perhaps branches. */
export function idsOfCompanies(ids: string[], branches = false): RawBuilder<string> {
  const mains = sql`select "mainId" from companies where id in (${sql.join(ids)})`;
  if (!branches) return sql`(select id from companies where "mainId" in (${mains}))`;
  return sql`(with recursive family(id) as (
      ${mains}
      union
      select branch.id from family
      join companies as parent on parent."mainId" = family.id
      join companies as branch on branch."parentId" = parent.id and branch.id = branch."mainId")
    select id from companies where "mainId" in (select id from family))`;
}

/** The same for one operator's companies, or for those of all operators. */
export function idsOfOperators(operatorId?: string): RawBuilder<string> {
  const chosen = operatorId ? sql`and "operatorId" = ${operatorId}` : sql``;
  return sql`(select id from companies
    where "mainId" in (select id from companies where "operatorId" is not null ${chosen}))`;
}

/** Few companies are merged, so only those are looked up. */
export function mainIdOf(id: RawBuilder<string | null>): RawBuilder<string | null> {
  return sql`(case when ${id} in (select id from companies where id <> "mainId")
    then (select merged."mainId" from companies as merged where merged.id = ${id}) else ${id} end)`;
}

/** Each branch with its topmost parent. It starts from the top, so a ring that merges have made cannot trap it. */
export const topParents = sql<{ id: string; topId: string }>`(with recursive
    ties(id, "parentId") as (
      select branch.id, parent."mainId" from companies as branch
      join companies as parent on parent.id = branch."parentId"
      where branch."parentId" is not null and branch.id = branch."mainId" and parent."mainId" <> branch.id),
    tops(id, "topId") as (
      select id, "parentId" from ties where "parentId" not in (select id from ties)
      union all
      select ties.id, tops."topId" from ties join tops on ties."parentId" = tops.id)
  select id, "topId" from tops)`;

/** The main records of these companies, and perhaps of their branches. */
export async function mainIdsOf(db: Db, ids: string[], branches = false): Promise<string[]> {
  if (ids.length === 0) return [];
  const family = db
    .selectFrom('companies')
    .select('mainId')
    .distinct()
    .where('id', 'in', idsOfCompanies(ids, branches));
  return (await family.execute()).map(({ mainId }) => mainId);
}
