import { appsOf } from '@/lib/backend/people/menus/user-menus';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { UserInfo } from '@/lib/contract/session';
import type { Instant } from '@/lib/domain/time';
import { BASE_PATH } from '@/lib/domain/wire';
import type { Actor } from '@/lib/backend/access/actor';

export function avatarAddress(avatarId: string | null): string | null {
  return avatarId && `${BASE_PATH}/api/account/avatar/${avatarId}`;
}

export async function userInfoOf(db: Db, actor: Actor, now: Instant): Promise<UserInfo> {
  const { userId, name, phone, locale, permissions, mustChangePassword, avatarId } = actor;
  const companyUser = { name, phone, mustChangePassword };
  const apps = await appsOf(db, actor);
  return {
    id: userId,
    nickName: name,
    headimgUrl: avatarAddress(avatarId),
    locale,
    permissions,
    companyUser,
    apps,
    now,
  };
}
