import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { rightsOf, type Actor } from '@/lib/backend/access/actor';
import { departmentsUpFrom, inScope } from '@/lib/backend/access/scope';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Permission } from '@/lib/contract/permissions';
import type { Colleague } from '@/lib/contract/pursuits';

export const APPROVAL = 'pursuitApproval:edit' satisfies Permission;

export function activeHolder(permission: Permission): RawBuilder<SqlBool> {
  return sql`users.status = 'active' and users.id in (
    select "userId" from "userRoles" where "roleId" = 'administrator'
    or "roleId" in (select "roleId" from "rolePermissions" where permission = ${permission}))`;
}

export function findColleagues(db: Db, actor: Actor, condition: RawBuilder<SqlBool>): Promise<Colleague[]> {
  return db
    .selectFrom('users')
    .innerJoin('organisations', 'organisations.id', 'users.organisationId')
    .select(['users.id', 'users.name', 'organisations.name as organisation'])
    .where(condition)
    .orderBy(sql`case when organisations.id = ${actor.organisationId} then 0 else 1 end`)
    .orderBy('organisations.name')
    .orderBy('users.name')
    .execute();
}

/**
 * Who is asked to approve an owner's decision: of those who may, the ones in the nearest department up from the
 * owner's. Administrators are asked only when there is nobody else.
 */
export async function approversOf(db: Db, ownerId: string): Promise<{ id: string; name: string }[]> {
  const holders = await db
    .selectFrom('users')
    .select(['id', 'name', 'organisationId'])
    .where(activeHolder(APPROVAL))
    .orderBy('name')
    .execute();
  const owner = db.selectFrom('users').select('organisationId').where('id', '=', ownerId);
  const line = await departmentsUpFrom(db, (await owner.executeTakeFirstOrThrow()).organisationId);
  const able: { id: string; name: string; distance: number }[] = [];
  for (const { id, name, organisationId } of holders) {
    const { dataScope, roleIds } = await rightsOf(db, id);
    const reached = owner.where(inScope({ userId: id, organisationId, dataScope }, 'users.id'));
    if (!(await reached.executeTakeFirst())) continue;
    const steps = line.includes(organisationId) ? line.indexOf(organisationId) : line.length;
    able.push({ id, name, distance: roleIds.join() === 'administrator' ? Infinity : steps });
  }
  const nearest = Math.min(...able.map(({ distance }) => distance));
  return able.filter(({ distance }) => distance === nearest);
}
