import { departmentsUpFrom } from '@/lib/backend/access/scope';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { FitInput, FitProfile } from '@/lib/contract/search';
import { lackedWords } from '@/lib/backend/records/holdings/record';

/** Every product line, everywhere, and nothing excluded. */
const USUAL: FitProfile = {
  ...{ keyCodes: [], regions: [], largeFirm: true, lacks: [] },
  ...{ minAmount: null, excludeWords: [], excludeBuyers: [], hideOperators: false },
};

type Profile = FitProfile & { inheritedFrom: string | null };

type Shared = Pick<Schema['departmentFitProfiles'], 'profile'> & { name: string };

/** A user's preferences. Our size and what we lack come from the company record. */
export const fitProfileOf = remembered(async (db, userId: string): Promise<Profile> => {
  const [preferences, size, lacks] = await Promise.all([
    preferencesOf(db, userId),
    db.selectFrom('holdings').select('name').where('id', '=', 'size').executeTakeFirst(),
    lackedWords(db),
  ]);
  return { ...preferences, ...(size && { largeFirm: size.name === 'large' }), lacks };
});

/** A user's own preferences, else those of the nearest department that has any, in the user's default region. */
async function preferencesOf(db: Db, userId: string): Promise<Profile> {
  const { profile, defaultRegion, organisationId, anyShared } = await db
    .selectFrom('users')
    .leftJoin('fitProfiles', 'userId', 'id')
    .select(['profile', 'defaultRegion', 'organisationId'])
    .select(({ exists, selectFrom }) => exists(selectFrom('departmentFitProfiles').select('profile')).as('anyShared'))
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  if (profile) return { ...USUAL, ...fromJson(profile), inheritedFrom: null };
  const nearest = anyShared ? await nearestShared(db, organisationId) : undefined;
  return {
    ...USUAL,
    ...(nearest && fromJson(nearest.profile)),
    ...(defaultRegion && { regions: [defaultRegion] }),
    inheritedFrom: nearest?.name ?? null,
  };
}

async function nearestShared(db: Db, organisationId: string): Promise<Shared | undefined> {
  const [shared, line] = await Promise.all([
    db
      .selectFrom('departmentFitProfiles')
      .innerJoin('organisations', 'id', 'organisationId')
      .select(['id', 'name', 'profile'])
      .execute(),
    departmentsUpFrom(db, organisationId),
  ]);
  return line.flatMap((id) => shared.filter((department) => department.id === id))[0];
}

export async function saveProfile(db: Db, userId: string, input: Omit<FitInput, 'lacks'>): Promise<void> {
  const profile = toJson({ ...input, largeFirm: input.largeFirm ?? false });
  await db
    .insertInto('fitProfiles')
    .values({ userId, profile })
    .onConflict((conflict) => conflict.column('userId').doUpdateSet({ profile }))
    .execute();
}

export async function shareProfile(db: Db, userId: string, organisationId: string): Promise<void> {
  const { inheritedFrom, ...own } = await preferencesOf(db, userId);
  const profile = toJson(own);
  await db
    .insertInto('departmentFitProfiles')
    .values({ organisationId, profile })
    .onConflict((conflict) => conflict.column('organisationId').doUpdateSet({ profile }))
    .execute();
}
