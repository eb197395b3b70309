import type { Seed } from '@/lib/backend/platform/services';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { BUILT_IN_ROLES, PERMISSIONS, type BuiltInRole } from '@/lib/contract/permissions';
import type { DataScope } from '@/lib/domain/account';
import { DEFAULT_LOCALE } from '@/lib/domain/locales';

export const ROOT_ORGANISATION = 'root';

const SCOPES: Record<BuiltInRole, DataScope> = {
  administrator: 'all',
  manager: 'branch',
  sales: 'self',
  readOnly: 'self',
};

/** The root organisation, the built-in roles, and the default grants of permissions that are new to this store. */
export const seedRoles: Seed = async (tx) => {
  const t = translatorFor(DEFAULT_LOCALE);
  await tx
    .insertInto('organisations')
    .values({ id: ROOT_ORGANISATION, name: t('roles.rootOrganisation') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await tx
    .insertInto('roles')
    .values(BUILT_IN_ROLES.map((id) => ({ id, name: t(`roles.${id}`), dataScope: SCOPES[id] })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const added = await tx
    .insertInto('permissions')
    .values(Object.keys(PERMISSIONS).map((code) => ({ code })))
    .onConflict((conflict) => conflict.doNothing())
    .returning('code')
    .execute();
  const grants = Object.entries<readonly BuiltInRole[]>(PERMISSIONS)
    .filter(([permission]) => added.some(({ code }) => code === permission))
    .flatMap(([permission, roles]) => roles.map((roleId) => ({ roleId, permission })));
  if (grants.length > 0) await tx.insertInto('rolePermissions').values(grants).execute();
};
