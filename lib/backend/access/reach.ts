import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { BUILT_IN_ROLES } from '@/lib/contract/permissions';
import { rightsOf } from './actor';
import { departmentsInScope } from './scope';

/** All that a user holds or a role gives, in a form that can be compared. */
export interface Reach {
  administrator: boolean;
  permissions: string[];
  /** Frames and outside links. A page comes with its permission. */
  menuIds: string[];
  departments: string[] | 'all';
}

export async function reachOfUser(db: Db, userId: string): Promise<Reach> {
  const { roleIds, permissions, dataScope } = await rightsOf(db, userId);
  const user = await db.selectFrom('users').select('organisationId').where('id', '=', userId).executeTakeFirst();
  if (!user) throw new Failure('notFound');
  const menus = await db
    .selectFrom('roleMenus')
    .innerJoin('userRoles', 'userRoles.roleId', 'roleMenus.roleId')
    .select('menuId')
    .where('userId', '=', userId)
    .execute();
  const inScope = departmentsInScope({ ...user, userId, dataScope });
  const departments = await db.selectFrom('organisations').select('id').where('id', 'in', inScope).execute();
  return {
    administrator: roleIds.includes('administrator'),
    permissions,
    menuIds: menus.map(({ menuId }) => menuId),
    departments: dataScope === 'all' ? 'all' : departments.map(({ id }) => id),
  };
}

/**
 * For taking charge of people. A frame that comes with a built-in role is no bar, or granting one to the sales role
 * would shut every manager out of their team.
 */
export async function reachOverUsers(db: Db, own: Reach): Promise<Reach> {
  const common = await db.selectFrom('roleMenus').select('menuId').where('roleId', 'in', BUILT_IN_ROLES).execute();
  return { ...own, menuIds: [...own.menuIds, ...common.map(({ menuId }) => menuId)] };
}

export function reachesDepartment({ departments }: Reach, id: string): boolean {
  return departments === 'all' || departments.includes(id);
}

function excessOf(own: Reach, other: Reach): 'permissions' | 'menus' | 'departments' | null {
  if (own.administrator) return null;
  if (other.administrator || !other.permissions.every((code) => own.permissions.includes(code))) return 'permissions';
  if (!other.menuIds.every((id) => own.menuIds.includes(id))) return 'menus';
  const isWithin =
    other.departments === 'all'
      ? own.departments === 'all'
      : other.departments.every((id) => reachesDepartment(own, id));
  return isWithin ? null : 'departments';
}

export function covers(own: Reach, other: Reach): boolean {
  return excessOf(own, other) === null;
}

/** Nobody hands out, or takes charge of, more than they hold. */
export function checkCovers(own: Reach, other: Reach): void {
  const excess = excessOf(own, other);
  if (excess) throw new Failure('forbidden', { key: `users.aboveYou.${excess}` });
}
