import type { Change } from '@/lib/backend/access/change-rights';
import { checkCovers, reachesDepartment, reachOfUser, reachOverUsers } from '@/lib/backend/access/reach';
import { enterIds, unbind } from '@/lib/backend/people/bindings/bindings';
import { createUser } from '@/lib/backend/people/sign-in/users';
import { Failure } from '@/lib/backend/platform/core/failure';
import { withdraw } from '@/lib/backend/messaging/inbox/notify';
import { checkedIds } from '@/lib/backend/platform/store/references';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { ProviderIds } from '@/lib/contract/sign-on';
import type { UserInput } from '@/lib/contract/users';
import type { UserStatus } from '@/lib/domain/account';
import { COMPANY_PROVIDERS } from '@/lib/domain/sign-on';
import { findUser, type StoredUser } from './list';

/** An account that the actor may take charge of. */
export async function managedUser(change: Change, id: string): Promise<StoredUser> {
  const user = await findUser(change, id);
  await checkNotAbove(change, id);
  return user;
}

/** The same, for what would shut the actor out if they did it to themselves. */
export async function managedColleague(change: Change, id: string): Promise<StoredUser> {
  if (id === change.actor.userId) throw new Failure('conflict', { key: 'users.notYourself' });
  return managedUser(change, id);
}

export async function addUser(
  change: Change,
  { passwordHash, mustChangePassword, ...given }: UserInput & { passwordHash: string; mustChangePassword?: boolean },
): Promise<string> {
  const { db, actor, now } = change;
  const { name, phone, staffNo, organisationId = actor.organisationId } = given;
  await checkIsNew(db, given);
  await checkDepartment(change, organisationId);
  if (!given.organisationId) await checkMayDefault(change, given.roleIds);
  const user = { name, phone, staffNo, organisationId, passwordHash, mustChangePassword, roleIds: [] };
  const id = await createUser(db, user, now);
  await giveRolesAndPositions(change, id, given);
  await db.deleteFrom('registrations').where('phone', '=', phone).execute();
  await withdraw(db, 'registration', phone);
  return id;
}

export async function editUser(change: Change, { id, ...given }: UserInput & { id: string }): Promise<void> {
  const before = await managedUser(change, id);
  const { name, phone, staffNo = null, organisationId = before.organisationId } = given;
  await checkIsNew(change.db, given, id);
  if (organisationId !== before.organisationId) await checkDepartment(change, organisationId);
  await change.db.updateTable('users').set({ name, phone, staffNo, organisationId }).where('id', '=', id).execute();
  await giveRolesAndPositions(change, id, given);
}

export async function grantDepartments(change: Change, userId: string, organisationIds: string[]): Promise<void> {
  const { db } = change;
  await managedUser(change, userId);
  await db.deleteFrom('userScopes').where('userId', '=', userId).execute();
  for (const organisationId of await checkedIds(db, 'organisations', organisationIds, 'organisationIds')) {
    await db.insertInto('userScopes').values({ userId, organisationId }).execute();
  }
  await checkNotAbove(change, userId);
}

export async function setProviderIds(change: Change, { id, ...ids }: ProviderIds & { id: string }): Promise<void> {
  await managedUser(change, id);
  for (const provider of COMPANY_PROVIDERS) if (!ids[provider]) await unbind(change.db, id, provider);
  await enterIds(change.db, id, ids, change.now);
}

export async function setStatus(change: Change, ids: string[], status: UserStatus): Promise<void> {
  for (const id of ids) await managedColleague(change, id);
  await change.db.updateTable('users').set({ status }).where('id', 'in', ids).execute();
}

async function giveRolesAndPositions(
  change: Change,
  userId: string,
  { roleIds, positionIds = [] }: UserInput,
): Promise<void> {
  const { db } = change;
  for (const table of ['userRoles', 'userPositions'] as const)
    await db.deleteFrom(table).where('userId', '=', userId).execute();
  for (const roleId of await checkedIds(db, 'roles', roleIds, 'roleIds')) {
    await db.insertInto('userRoles').values({ userId, roleId }).execute();
  }
  for (const positionId of await checkedIds(db, 'positions', positionIds, 'positionIds')) {
    await db.insertInto('userPositions').values({ userId, positionId }).execute();
  }
  await checkNotAbove(change, userId);
}

async function checkNotAbove({ db, reach }: Change, userId: string): Promise<void> {
  if (!reach.administrator) checkCovers(await reachOverUsers(db, reach), await reachOfUser(db, userId));
}

async function checkDepartment({ db, reach }: Change, id: string): Promise<void> {
  await checkedIds(db, 'organisations', [id], 'organisationId');
  if (!reachesDepartment(reach, id)) throw new Failure('outOfScope', undefined, 'organisationId');
}

/** From the top department, a role that sees its department and those under it sees everybody. */
async function checkMayDefault({ db, actor }: Change, roleIds: string[]): Promise<void> {
  const departments = await db.selectFrom('organisations').select(['id', 'parentId']).execute();
  if (departments.length === 1 || departments.find(({ id }) => id === actor.organisationId)?.parentId) return;
  const wide = db.selectFrom('roles').select('id').where('id', 'in', roleIds).where('dataScope', '=', 'branch');
  if (await wide.executeTakeFirst())
    throw new Failure('badInput', { key: 'users.departmentRequired' }, 'organisationId');
}

async function checkIsNew(db: Db, user: UserInput, ownId = ''): Promise<void> {
  const others = db.selectFrom('users').select('id').where('id', '<>', ownId);
  for (const field of ['phone', 'staffNo'] as const) {
    const value = user[field];
    if (value && (await others.where(field, '=', value).executeTakeFirst())) {
      throw new Failure('conflict', { key: `users.${field}Taken` }, field);
    }
  }
}
