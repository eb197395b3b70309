import { covers, type Reach } from '@/lib/backend/access/reach';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { rowWithId } from '@/lib/backend/platform/store/references';
import type { Db } from '@/lib/backend/platform/store/schema';
import { BUILT_IN_ROLES, PERMISSIONS } from '@/lib/contract/permissions';
import type { RoleRow } from '@/lib/contract/roles';

export type Role = Omit<RoleRow, 'editable'>;

/** The built-in roles in the reader's language, then the others by name. */
export async function allRoles(db: Db, t: Translate): Promise<Role[]> {
  const [roles, permissions, menus, scopes, holders] = await Promise.all([
    db.selectFrom('roles').selectAll().orderBy('name').execute(),
    db.selectFrom('rolePermissions').select(['roleId', 'permission as value']).execute(),
    db.selectFrom('roleMenus').select(['roleId', 'menuId as value']).execute(),
    db.selectFrom('roleScopes').select(['roleId', 'organisationId as value']).execute(),
    db.selectFrom('userRoles').select(['roleId', 'userId as value']).execute(),
  ]);
  const described = roles.map((role): Role => {
    const its = (rows: typeof menus): string[] =>
      rows.flatMap(({ roleId, value }) => (roleId === role.id ? value : []));
    const builtIn = BUILT_IN_ROLES.find((id) => id === role.id);
    return {
      ...role,
      ...(builtIn && { name: t(`roles.${builtIn}`), remark: t(`roles.about.${builtIn}`) }),
      builtIn: Boolean(builtIn),
      permissions: Object.keys(PERMISSIONS).filter(
        (code) => builtIn === 'administrator' || its(permissions).includes(code),
      ),
      menuIds: its(menus),
      organisationIds: its(scopes),
      staff: its(holders).length,
    };
  });
  const builtInFirst = BUILT_IN_ROLES.flatMap((id) => described.filter((role) => role.id === id));
  return [...builtInFirst, ...described.filter(({ builtIn }) => !builtIn)];
}

export async function findRole(db: Db, t: Translate, id: string): Promise<Role> {
  return rowWithId(await allRoles(db, t), id);
}

/** What the role gives whoever holds it. A scope that depends on their department is checked on each holder. */
export function reachOfRole({ id, permissions, menuIds, dataScope, organisationIds }: Role): Reach {
  const departments = dataScope === 'all' ? 'all' : organisationIds;
  return { administrator: id === 'administrator', permissions, menuIds, departments };
}

export function asSeenWith(reach: Reach, role: Role): RoleRow {
  return { ...role, editable: role.id !== 'administrator' && covers(reach, reachOfRole(role)) };
}
