import { randomInt } from 'node:crypto';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Services } from '@/lib/backend/platform/services';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DEFAULT_LOCALE } from '@/lib/domain/locales';
import type { Instant } from '@/lib/domain/time';
import { hashPassword } from './passwords';
import { ROOT_ORGANISATION } from '@/lib/backend/access/seed';

export interface NewUser {
  phone: string;
  name: string;
  passwordHash: string;
  roleIds: string[];
  organisationId?: string;
  staffNo?: string;
  mustChangePassword?: boolean;
}

export async function createUser(
  tx: Db,
  { roleIds, mustChangePassword, ...user }: NewUser,
  now: Instant,
): Promise<string> {
  const id = newId();
  await tx
    .insertInto('users')
    .values({
      ...user,
      id,
      organisationId: user.organisationId ?? ROOT_ORGANISATION,
      mustChangePassword: mustChangePassword ? 1 : 0,
      status: 'active',
      locale: DEFAULT_LOCALE,
      createdAt: now,
    })
    .execute();
  for (const roleId of roleIds) await tx.insertInto('userRoles').values({ userId: id, roleId }).execute();
  return id;
}

export interface FirstAdministrator {
  phone: string;
  /** Null when the settings gave it. */
  madeUpPassword: string | null;
}

/** Makes the first administrator, unless there is a user already. */
export function createFirstAdministrator({ db, clock, settings }: Services): Promise<FirstAdministrator | null> {
  return db.transaction().execute(async (tx) => {
    await lock(tx, 'firstAdministrator');
    if (await tx.selectFrom('users').select('id').limit(1).executeTakeFirst()) return null;
    const { WORKBENCH_ADMIN_PHONE: phone, WORKBENCH_ADMIN_PASSWORD: given } = settings;
    const password = given ?? makeUpPassword();
    const name = translatorFor(DEFAULT_LOCALE)('roles.administrator');
    const passwordHash = await hashPassword(password);
    await createUser(
      tx,
      { phone, name, passwordHash, roleIds: ['administrator'], mustChangePassword: !given },
      clock.now(),
    );
    return { phone, madeUpPassword: given ? null : password };
  });
}

/** Easy to copy by eye: no characters that look alike. */
export function makeUpPassword(): string {
  const pick = (characters: string, length: number): string =>
    Array.from({ length }, () => characters[randomInt(characters.length)]).join('');
  const letters = 'abcdefghjkmnpqrstuvwxyz';
  return `${pick(letters, 6)}-${pick('23456789', 4)}-${pick(letters, 6)}`;
}
