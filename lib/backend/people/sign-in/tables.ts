import type { Generated } from 'kysely';
import type { Json } from '@/lib/backend/platform/core/json';
import type { Flag } from '@/lib/backend/platform/store/schema';
import type { DataScope, UserStatus } from '@/lib/domain/account';
import type { Locale } from '@/lib/domain/locales';
import type { Instant } from '@/lib/domain/time';

export interface WechatIdentity {
  openId: string;
  nickname: string | null;
}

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
    };
    /** A QR code on show; or, with an identity, a first scan that waits to be bound. */
    wechatScans: { id: string; identity: Json<WechatIdentity> | null; expiresAt: Instant };
    wechatBindings: WechatIdentity & { userId: string; boundAt: Instant };
  }
}
