import { sha256 } from '@/lib/backend/platform/core/ids';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';

// A browser that has signed in to an account has its mistakes counted apart, so nobody else can lock its owner out.

function subjectOf(phone: string, browserHash = ''): string {
  return `account:${sha256(phone)}:${browserHash}`;
}

function browsersOf(db: Db, phone: string): Promise<{ browserHash: string }[]> {
  return db
    .selectFrom('knownBrowsers')
    .innerJoin('users', 'users.id', 'knownBrowsers.userId')
    .select('browserHash')
    .where('phone', '=', phone)
    .execute();
}

/** What a sign-in's mistakes are counted against. A phone without an account is counted like any other. */
export async function signInSubject(db: Db, phone: string, browserToken = ''): Promise<string> {
  const known = (await browsersOf(db, phone)).find(({ browserHash }) => browserHash === sha256(browserToken));
  return subjectOf(phone, known?.browserHash);
}

export async function allSubjectsOf(db: Db, phone: string): Promise<string[]> {
  return [subjectOf(phone), ...(await browsersOf(db, phone)).map(({ browserHash }) => subjectOf(phone, browserHash))];
}

export async function rememberBrowser(db: Db, userId: string, browserToken: string, now: Instant): Promise<void> {
  await db
    .insertInto('knownBrowsers')
    .values({ userId, browserHash: sha256(browserToken), seenAt: now })
    .onConflict((conflict) => conflict.columns(['userId', 'browserHash']).doUpdateSet({ seenAt: now }))
    .execute();
}
