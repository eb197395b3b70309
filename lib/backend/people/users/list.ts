import type { Expression, ExpressionBuilder, Selectable, SelectQueryBuilder, SqlBool } from 'kysely';
import { branchOf, inScope } from '@/lib/backend/access/scope';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { listPositions } from '@/lib/backend/people/organisations/positions';
import { allDepartments } from '@/lib/backend/people/organisations/tree';
import { allRoles } from '@/lib/backend/people/roles/list';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { Named } from '@/lib/contract/people';
import type { UserFilter, UserRow } from '@/lib/contract/users';
import { normalizePhone } from '@/lib/domain/phone';

const COLUMNS = [
  'id',
  'name',
  'phone',
  'staffNo',
  'organisationId',
  'status',
  'mustChangePassword',
  'createdAt',
] as const;

export type StoredUser = Pick<Selectable<Schema['users']>, (typeof COLUMNS)[number]>;

export function matchingPerson(
  db: Db,
  words: string,
): (where: Pick<ExpressionBuilder<Schema, never>, 'or'>) => Expression<SqlBool> {
  return ({ or }) =>
    or([
      contains(db, 'users.name', words),
      contains(db, 'users.phone', normalizePhone(words) || words),
      contains(db, 'users.staffNo', words),
    ]);
}

/** Lists, exports and changes all find users here, so that none of them leaves the actor's scope. */
export function visibleUsers(
  { db, actor }: ActorContext,
  filter: UserFilter = {},
): SelectQueryBuilder<Schema, 'users', StoredUser> {
  const { searchValue, searchStatus, organisationId, roleId, positionId } = filter;
  let users = db.selectFrom('users').select(COLUMNS).where(inScope(actor, 'users.id'));
  if (searchValue) users = users.where(matchingPerson(db, searchValue));
  if (searchStatus) users = users.where('status', '=', searchStatus);
  if (organisationId) users = users.where('organisationId', 'in', branchOf(organisationId));
  if (roleId) users = users.where('id', 'in', db.selectFrom('userRoles').select('userId').where('roleId', '=', roleId));
  if (positionId) {
    users = users.where(
      'id',
      'in',
      db.selectFrom('userPositions').select('userId').where('positionId', '=', positionId),
    );
  }
  return users.orderBy('createdAt', 'desc').orderBy('id');
}

export async function findUser(context: ActorContext, id: string): Promise<StoredUser> {
  const user = await visibleUsers(context).where('id', '=', id).executeTakeFirst();
  if (!user) throw new Failure('notFound');
  return user;
}

/** Gives a function that adds a user's department, roles and positions by name. */
export async function userDescriber({ db, t }: ActorContext): Promise<(user: StoredUser) => UserRow> {
  const [departments, roles, positions, rolesHeld, positionsHeld] = await Promise.all([
    allDepartments(db),
    allRoles(db, t),
    listPositions(db),
    db.selectFrom('userRoles').select(['userId', 'roleId as id']).execute(),
    db.selectFrom('userPositions').select(['userId', 'positionId as id']).execute(),
  ]);
  const held = new Set([...rolesHeld, ...positionsHeld].map(({ userId, id }) => `${userId} ${id}`));
  return ({ organisationId, mustChangePassword, ...user }) => {
    const holds = ({ id }: Named): boolean => held.has(`${user.id} ${id}`);
    return {
      ...user,
      mustChangePassword: mustChangePassword === 1,
      organisation: { id: organisationId, name: departments.find(({ id }) => id === organisationId)?.path ?? '' },
      roles: roles.filter(holds),
      positions: positions.filter(holds),
    };
  };
}

export async function listUsers(context: ActorContext, query: UserFilter & PageQuery): Promise<Page<UserRow>> {
  return mapPage(await paginate(context.db, visibleUsers(context, query), query), await userDescriber(context));
}
