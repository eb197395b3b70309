import type { Change } from '@/lib/backend/access/change-rights';
import { checkCovers, reachesDepartment, reachOfUser } from '@/lib/backend/access/reach';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { checkedIds, checkUnused } from '@/lib/backend/platform/store/references';
import type { Db } from '@/lib/backend/platform/store/schema';
import { PERMISSIONS } from '@/lib/contract/permissions';
import type { Grants, RoleInput, ScopeGrant } from '@/lib/contract/roles';
import { allRoles, findRole, reachOfRole, type Role } from './list';

export async function addRole(
  change: Change,
  { name, remark, copyOf }: RoleInput & { copyOf?: string },
): Promise<string> {
  const id = newId();
  await checkNameIsFree(change, id, name);
  await change.db.insertInto('roles').values({ id, name, remark, dataScope: 'self' }).execute();
  if (copyOf) {
    const model = { ...(await findRole(change.db, change.t, copyOf)), id };
    await grantMenus(change, model);
    await grantScope(change, model);
  }
  return id;
}

export async function renameRole(change: Change, { id, name, remark }: RoleInput & { id: string }): Promise<void> {
  checkNotBuiltIn(await roleInCharge(change, id));
  await checkNameIsFree(change, id, name);
  await change.db
    .updateTable('roles')
    .set({ name, remark: remark ?? null })
    .where('id', '=', id)
    .execute();
}

export async function grantMenus(change: Change, { id: roleId, permissions, menuIds = [] }: Grants): Promise<void> {
  const { db } = change;
  await roleInCharge(change, roleId);
  if (!permissions.every((code) => Object.hasOwn(PERMISSIONS, code))) {
    throw new Failure('badInput', { key: 'input.notOffered' }, 'permissions');
  }
  await db.deleteFrom('rolePermissions').where('roleId', '=', roleId).execute();
  for (const permission of new Set(permissions))
    await db.insertInto('rolePermissions').values({ roleId, permission }).execute();
  await db.deleteFrom('roleMenus').where('roleId', '=', roleId).execute();
  for (const { id: menuId } of await db.selectFrom('menus').select('id').where('status', '<>', 'deleted').execute()) {
    if (menuIds.includes(menuId)) await db.insertInto('roleMenus').values({ roleId, menuId }).execute();
  }
  await roleInCharge(change, roleId);
}

export async function grantScope(
  change: Change,
  { id: roleId, dataScope, organisationIds = [] }: ScopeGrant,
): Promise<void> {
  const { db } = change;
  const before = await roleInCharge(change, roleId);
  // Ticks that were there before are only what a form still shows of the former scope.
  if (dataScope !== 'chosen' && organisationIds.some((id) => !before.organisationIds.includes(id))) {
    throw new Failure('badInput', { key: 'roles.ticksNeedChosen' }, 'dataScope');
  }
  const chosen =
    dataScope === 'chosen' ? await checkedIds(db, 'organisations', organisationIds, 'organisationIds') : [];
  if (dataScope === 'chosen' && chosen.length === 0) {
    throw new Failure('badInput', { key: 'roles.departmentRequired' }, 'organisationIds');
  }
  await db.updateTable('roles').set({ dataScope }).where('id', '=', roleId).execute();
  await db.deleteFrom('roleScopes').where('roleId', '=', roleId).execute();
  for (const organisationId of chosen) await db.insertInto('roleScopes').values({ roleId, organisationId }).execute();
  await roleInCharge(change, roleId);
}

export async function deleteRole(change: Change, id: string): Promise<void> {
  const role = await roleInCharge(change, id);
  checkNotBuiltIn(role);
  checkUnused(change.t, role.name, 'people.uses.staff', await holdersOf(change.db, id));
  await change.db.deleteFrom('roles').where('id', '=', id).execute();
}

/** Changing a role changes its holders, so the actor must be in charge of them too: both before and after. */
async function roleInCharge({ db, t, actor, reach }: Change, id: string): Promise<Role> {
  if (id === 'administrator') throw new Failure('conflict', { key: 'roles.administratorFixed' });
  const role = await findRole(db, t, id);
  checkCovers(reach, reachOfRole(role));
  for (const holder of reach.administrator ? [] : await holdersOf(db, id)) {
    if (holder.id !== actor.userId && !reachesDepartment(reach, holder.organisationId)) {
      throw new Failure('outOfScope', { key: 'roles.heldOutOfScope' });
    }
    checkCovers(reach, await reachOfUser(db, holder.id));
  }
  return role;
}

function holdersOf(db: Db, roleId: string): Promise<{ id: string; name: string; organisationId: string }[]> {
  return db
    .selectFrom('userRoles')
    .innerJoin('users', 'users.id', 'userId')
    .select(['id', 'name', 'organisationId'])
    .where('roleId', '=', roleId)
    .execute();
}

function checkNotBuiltIn({ builtIn }: Role): void {
  if (builtIn) throw new Failure('conflict', { key: 'roles.builtInStays' });
}

async function checkNameIsFree({ db, t }: Change, id: string, name: string): Promise<void> {
  const stored = await db.selectFrom('roles').select(['id', 'name']).execute();
  if ([...stored, ...(await allRoles(db, t))].some((role) => role.id !== id && role.name === name)) {
    throw new Failure('conflict', { key: 'roles.nameTaken' }, 'name');
  }
}
