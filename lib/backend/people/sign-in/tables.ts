import type { Generated } from 'kysely';
import type { Identity } from '@/lib/backend/people/providers/provider';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { DataScope, UserStatus } from '@/lib/domain/account';
import type { Locale } from '@/lib/domain/locales';
import type { Instant } from '@/lib/domain/time';

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    organisations: { id: string; parentId: string | null; name: string; sort: Generated<number> };
    users: {
      id: string;
      organisationId: string;
      phone: string;
      name: string;
      staffNo: string | null;
      passwordHash: string;
      mustChangePassword: Flag;
      status: UserStatus;
      avatarId: string | null;
      defaultRegion: string | null;
      locale: Locale;
      createdAt: Instant;
    };
    roles: { id: string; name: string; remark: string | null; dataScope: DataScope };
    /** The permissions whose default grants have been made. */
    permissions: { code: string };
    rolePermissions: { roleId: string; permission: string };
    userRoles: { userId: string; roleId: string };
    sessions: {
      id: string;
      tokenHash: string;
      userId: string;
      address: string;
      userAgent: string;
      createdAt: Instant;
      /** Set for a personal token. */
      tokenName: string | null;
      lastUsedAt: Instant | null;
      expiresAt: Instant;
      /** No password opened it, so a first password need not be changed. */
      bySignOn: Generated<Flag>;
      factorPassed: Generated<Flag>;
      /** It is bound once the second factor has been given. */
      heldIdentity: Json<Identity> | null;
      /** Sealed. */
      factorOffer: string | null;
    };
    /** Wrong passwords and registrations, by the account or address that they count against. */
    attempts: { subject: string; madeAt: Instant; waitUntil: Instant };
    knownBrowsers: { userId: string; browserHash: string; seenAt: Instant };
    registrations: {
      id: string;
      phone: string;
      name: string;
      note: string | null;
      passwordHash: string;
      createdAt: Instant;
      refusedAt: Instant | null;
      /** A colleague who asked after signing on. Approval binds it. */
      identity: Json<Identity> | null;
    };
  }
}
