import { departmentsInScope, type Scoped } from '@/lib/backend/access/scope';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { OrganisationRow } from '@/lib/contract/organisations';

export const PATH_SEPARATOR = ' / ';

export const DEFAULT_SORT = 100;

/** Every department, each before those under it. A path leaves the company itself out. */
export async function allDepartments(db: Db): Promise<OrganisationRow[]> {
  const rows = await db
    .selectFrom('organisations')
    .leftJoin('users', 'users.organisationId', 'organisations.id')
    .selectAll('organisations')
    .select(({ fn }) => fn.count<number>('users.id').as('staff'))
    .groupBy('organisations.id')
    .execute();
  rows.sort((one, other) => one.sort - other.sort || one.name.localeCompare(other.name, 'zh'));

  function under(parentId: string | null, above: string[]): OrganisationRow[] {
    return rows
      .filter((row) => row.parentId === parentId)
      .flatMap((row) => {
        const names = [...above, row.name];
        const path = names.slice(1).join(PATH_SEPARATOR) || row.name;
        return [{ ...row, path, depth: above.length }, ...under(row.id, names)];
      });
  }
  return under(null, []);
}

export async function departmentsSeenBy(db: Db, actor: Scoped): Promise<OrganisationRow[]> {
  const seen = await db.selectFrom('organisations').select('id').where('id', 'in', departmentsInScope(actor)).execute();
  const ids = new Set(seen.map(({ id }) => id));
  return (await allDepartments(db)).filter(({ id }) => ids.has(id));
}
