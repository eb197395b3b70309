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

export async function rightsOf(db: Db, userId: string): Promise<Pick<Actor, 'roleIds' | 'permissions' | 'dataScope'>> {
  const grants = await db
    .selectFrom('userRoles')
    .innerJoin('roles', 'roles.id', 'userRoles.roleId')
    .leftJoin('rolePermissions', 'rolePermissions.roleId', 'roles.id')
    .select(['roles.id', 'roles.dataScope', sql<string | null>`string_agg(permission, ' ')`.as('permissions')])
    .where('userRoles.userId', '=', userId)
    .groupBy('roles.id')
    .execute();
  const roleIds = grants.map(({ id }) => id);
  const granted = grants.flatMap(({ permissions }) => permissions?.split(' ') ?? []);
  return {
    roleIds,
    permissions: roleIds.includes('administrator') ? Object.keys(PERMISSIONS) : [...new Set(granted)],
    dataScope: WIDEST_FIRST.find((scope) => grants.some(({ dataScope }) => dataScope === scope)) ?? 'self',
  };
}

export function mayAccess(actor: Actor, access: Access): boolean {
  return access === 'public' || access === 'signedIn' || actor.permissions.includes(access);
}
