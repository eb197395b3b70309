import type { Change } from '@/lib/backend/access/change-rights';
import { reachesDepartment } from '@/lib/backend/access/reach';
import { branchOf } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { checkedIds, checkUnused } from '@/lib/backend/platform/store/references';
import type { OrganisationInput, OrganisationRow } from '@/lib/contract/organisations';
import { allDepartments, DEFAULT_SORT } from './tree';

export async function addDepartment(
  change: Change,
  { name, parentId, sort = DEFAULT_SORT }: OrganisationInput,
): Promise<string> {
  const id = newId();
  await checkParent(change, parentId);
  await checkNameIsFree(change, { id, parentId, name });
  await change.db.insertInto('organisations').values({ id, name, parentId, sort }).execute();
  return id;
}

export async function editDepartment(
  change: Change,
  { id, name, ...given }: Partial<OrganisationInput> & { id: string; name: string },
): Promise<void> {
  const before = ownDepartment(change, await allDepartments(change.db), id);
  const { parentId = before.parentId, sort = before.sort } = given;
  if (parentId && parentId !== before.parentId) await checkMove(change, id, parentId);
  if (parentId) await checkNameIsFree(change, { id, parentId, name });
  await change.db.updateTable('organisations').set({ name, parentId, sort }).where('id', '=', id).execute();
}

/** The deepest go first, so that a whole empty branch can go at once. */
export async function deleteDepartments(change: Change, ids: string[]): Promise<void> {
  const { db, t } = change;
  const all = await allDepartments(db);
  const chosen = ids.map((id) => ownDepartment(change, all, id)).sort((one, other) => other.depth - one.depth);
  for (const { id, name, parentId } of chosen) {
    if (!parentId) throw new Failure('conflict', { key: 'organisations.rootStays' });
    const uses = [
      ['people.uses.staff', db.selectFrom('users').select('name').where('organisationId', '=', id)],
      ['people.uses.departments', db.selectFrom('organisations').select('name').where('parentId', '=', id)],
      [
        'people.uses.roleScopes',
        db
          .selectFrom('roleScopes')
          .innerJoin('roles', 'roles.id', 'roleId')
          .select('name')
          .where('organisationId', '=', id),
      ],
      [
        'people.uses.userScopes',
        db
          .selectFrom('userScopes')
          .innerJoin('users', 'users.id', 'userId')
          .select('name')
          .where('userScopes.organisationId', '=', id),
      ],
    ] as const;
    for (const [kind, users] of uses) checkUnused(t, name, kind, await users.execute());
    await db.deleteFrom('organisations').where('id', '=', id).execute();
  }
}

function ownDepartment({ reach }: Change, all: OrganisationRow[], id: string): OrganisationRow {
  const department = all.find((row) => row.id === id);
  if (!department || !reachesDepartment(reach, id)) throw new Failure('notFound');
  return department;
}

async function checkParent({ db, reach }: Change, parentId: string): Promise<void> {
  await checkedIds(db, 'organisations', [parentId], 'parentId');
  if (!reachesDepartment(reach, parentId)) throw new Failure('outOfScope', undefined, 'parentId');
}

/** A move shows the whole branch to those above its new place, so the actor must see all of it. */
async function checkMove(change: Change, id: string, parentId: string): Promise<void> {
  await checkParent(change, parentId);
  const branch = await change.db.selectFrom('organisations').select('id').where('id', 'in', branchOf(id)).execute();
  if (branch.some((row) => row.id === parentId))
    throw new Failure('badInput', { key: 'organisations.cycle' }, 'parentId');
  if (!branch.every((row) => reachesDepartment(change.reach, row.id))) throw new Failure('outOfScope');
}

async function checkNameIsFree(
  { db }: Change,
  { id, ...place }: { id: string; parentId: string; name: string },
): Promise<void> {
  const twins = db
    .selectFrom('organisations')
    .select('id')
    .where((where) => where.and(place))
    .where('id', '<>', id);
  if (await twins.executeTakeFirst()) throw new Failure('conflict', { key: 'organisations.nameTaken' }, 'name');
}
