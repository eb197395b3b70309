import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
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

export function reachesDepartment({ departments }: Reach, id: string): boolean {
  return departments === 'all' || departments.includes(id);
}

export function covers(own: Reach, other: Reach): boolean {
  if (own.administrator || other.administrator) return own.administrator;
  return (
    other.permissions.every((permission) => own.permissions.includes(permission)) &&
    other.menuIds.every((id) => own.menuIds.includes(id)) &&
    (other.departments === 'all'
      ? own.departments === 'all'
      : other.departments.every((id) => reachesDepartment(own, id)))
  );
}

/** Nobody hands out, or takes charge of, more than they hold. */
export function checkCovers(own: Reach, other: Reach): void {
  if (!covers(own, other)) throw new Failure('forbidden', { key: 'users.aboveYou' });
}
