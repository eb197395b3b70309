import type { Actor } from '@/lib/backend/access/actor';
import { bindingsOf } from '@/lib/backend/people/bindings/bindings';
import { avatarAddress } from '@/lib/backend/people/sign-in/user-info';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { allRoles } from '@/lib/backend/people/roles/list';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Profile } from '@/lib/contract/account';
import type { Locale } from '@/lib/domain/locales';
import { regionName, regionPath } from '@/lib/domain/regions';

const selectDefaultRegion = compiledOnce((db, userId: string) =>
  db.selectFrom('users').select('defaultRegion').where('id', '=', userId),
);

export async function defaultRegionOf(db: Db, { userId }: Actor): Promise<Profile['defaultRegion']> {
  const [user] = await selectDefaultRegion(db, userId);
  return user?.defaultRegion ? { code: user.defaultRegion, name: regionName(user.defaultRegion) } : null;
}

export async function profileOf({ db, actor, t }: ActorContext): Promise<Profile> {
  const { userId, name, phone, locale, avatarId, organisationId } = actor;
  const [organisation, wechat, roles, defaultRegion] = await Promise.all([
    db.selectFrom('organisations').select('name').where('id', '=', organisationId).executeTakeFirstOrThrow(),
    bindingsOf(db, userId).then((all) => all.find(({ provider }) => provider === 'wechat')),
    allRoles(db, t),
    defaultRegionOf(db, actor),
  ]);
  return {
    name,
    phone,
    locale,
    headimgUrl: avatarAddress(avatarId),
    organisation: organisation.name,
    roles: roles.filter(({ id }) => actor.roleIds.includes(id)).map((role) => role.name),
    defaultRegion,
    wechat: wechat ?? null,
  };
}

export async function saveProfile(
  db: Db,
  { userId }: Actor,
  { defaultRegion, ...profile }: { name: string; locale: Locale; defaultRegion?: string },
): Promise<void> {
  if (defaultRegion && regionPath(defaultRegion).at(-1)?.code !== defaultRegion) {
    throw new Failure('badInput', { key: 'input.notOffered' }, 'defaultRegion');
  }
  await db
    .updateTable('users')
    .set({ ...profile, defaultRegion: defaultRegion ?? null })
    .where('id', '=', userId)
    .execute();
}
