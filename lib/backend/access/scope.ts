import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Actor } from './actor';

export type Scoped = Pick<Actor, 'dataScope' | 'userId' | 'organisationId'>;

export const scopeIn = ({ dataScope, userId, organisationId }: Scoped): Scoped => ({
  dataScope,
  userId,
  organisationId,
});

/** The one filter for owned rows: `.where(inScope(actor, 'batches.ownerId'))`. Notices are never scoped. */
export function inScope(actor: Scoped, ownerColumn: string): RawBuilder<SqlBool> {
  if (actor.dataScope === 'all') return sql`1 = 1`;
  return sql`${sql.ref(ownerColumn)} in (
    select id from users where id = ${actor.userId} or "organisationId" in ${departmentsInScope(actor)})`;
}

/** A subquery of the departments whose staff the actor sees: by their roles' scopes, and by direct grants. */
export function departmentsInScope({ dataScope, userId, organisationId }: Scoped): RawBuilder<string> {
  if (dataScope === 'all') return sql`(select id from organisations)`;
  const granted = sql`
    select "organisationId" from "userScopes" where "userId" = ${userId}
    union select "organisationId" from "roleScopes"
    where "roleId" in (select "roleId" from "userRoles" where "userId" = ${userId})`;
  if (dataScope === 'branch') return sql`(${granted} union select id from ${branchOf(organisationId)} as own)`;
  if (dataScope === 'organisation') {
    return sql`(${granted} union select id from organisations where id = ${organisationId})`;
  }
  return sql`(${granted})`;
}

/** A subquery of a department and all that are under it. */
export function branchOf(organisationId: string): RawBuilder<string> {
  return sql`(
    with recursive branch (id) as (
      select id from organisations where id = ${organisationId}
      union select organisations.id from organisations join branch on organisations."parentId" = branch.id
    )
    select id from branch)`;
}

/** A department, and then those above it. */
export async function departmentsUpFrom(db: Db, id: string | null): Promise<string[]> {
  if (!id) return [];
  const { parentId } = await db
    .selectFrom('organisations')
    .select('parentId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return [id, ...(await departmentsUpFrom(db, parentId))];
}
