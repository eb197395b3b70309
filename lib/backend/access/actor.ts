import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Access } from '@/lib/contract/call';
import { PERMISSIONS } from '@/lib/contract/permissions';
import type { DataScope } from '@/lib/domain/account';
import type { Locale } from '@/lib/domain/locales';

/** The user behind a request, with the rights that they hold at this moment. */
export interface Actor {
  userId: string;
  sessionId: string;
  /** Set when the caller is a program with a personal token. */
  tokenName: string | null;
  organisationId: string;
  name: string;
  phone: string;
  locale: Locale;
  avatarId: string | null;
  mustChangePassword: boolean;
  /** Set only in the few calls that may come before the second factor. */
  factorOwed?: 'verify' | 'enrol' | null;
  roleIds: string[];
  permissions: string[];
  dataScope: DataScope;
}

const WIDEST_FIRST: DataScope[] = ['all', 'branch', 'organisation'];

type Rights = Pick<Actor, 'roleIds' | 'permissions' | 'dataScope'>;

/** A role that a user holds. All null for a user who holds none. */
interface Grant {
  roleId: string | null;
  dataScope: DataScope | null;
  permissions: string | null;
}

/** The columns of a grant, over a row of `roles`. */
export const GRANT = [
  'roles.id as roleId',
  'roles.dataScope',
  sql<string | null>`(select string_agg(permission, ' ') from "rolePermissions" where "roleId" = roles.id)`.as(
    'permissions',
  ),
] as const;

export async function rightsOf(db: Db, userId: string): Promise<Rights> {
  const grants = await db
    .selectFrom('userRoles')
    .innerJoin('roles', 'roles.id', 'userRoles.roleId')
    .select(GRANT)
    .where('userRoles.userId', '=', userId)
    .execute();
  return rightsFrom(grants);
}

export function rightsFrom(grants: Grant[]): Rights {
  const roleIds = grants.flatMap(({ roleId }) => roleId ?? []).sort();
  const granted = grants.flatMap(({ permissions }) => permissions?.split(' ') ?? []);
  return {
    roleIds,
    permissions: roleIds.includes('administrator') ? Object.keys(PERMISSIONS) : [...new Set(granted)],
    dataScope: WIDEST_FIRST.find((scope) => grants.some(({ dataScope }) => dataScope === scope)) ?? 'self',
  };
}

export function mayAccess(actor: Pick<Actor, 'permissions'>, access: Access): boolean {
  return access === 'public' || access === 'signedIn' || actor.permissions.includes(access);
}
