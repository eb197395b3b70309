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
