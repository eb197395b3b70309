import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId, newSecret, sha256 } from '@/lib/backend/platform/core/ids';
import type { Db, Flag } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { remembered } from '@/lib/backend/platform/store/memory';
import { MINUTE, type Instant } from '@/lib/domain/time';
import { SESSION_LIFETIME } from '@/lib/domain/wire';
import { GRANT, rightsFrom, type Actor } from './actor';

export interface Client {
  address: string;
  userAgent: string;
}

// Use is noted only this often, so that reading seldom writes.
const USE_PRECISION = 10 * MINUTE;
const USE_PATIENCE = 200;

// A personal token was made by a session that owed nothing.
const FACTOR_OWED = sql<Actor['factorOwed']>`case
  when "factorPassed" = 1 or "tokenName" is not null then null
  when exists (select 1 from "secondFactors" as factors where factors."userId" = users.id) then 'verify'
  when exists (select 1 from "userRoles" join "secondFactorRoles" using ("roleId") where "userRoles"."userId" = users.id)
    then 'enrol' end`;

/** Gives the new session's token. Only its hash is stored. A personal token is a session with a name. */
export async function startSession(
  db: Db,
  userId: string,
  client: Client,
  now: Instant,
  kind: { tokenName: string; expiresAt: Instant } | { bySignOn: Flag } = { bySignOn: 0 },
): Promise<string> {
  const token = newSecret();
  const terms = 'tokenName' in kind ? kind : { ...kind, lastUsedAt: now, expiresAt: now + SESSION_LIFETIME };
  await db
    .insertInto('sessions')
    .values({ id: newId(), tokenHash: sha256(token), userId, ...client, createdAt: now, ...terms })
    .execute();
  return token;
}

export async function endSession(db: Db, sessionId: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', sessionId).execute();
}

/** Signs the user's other devices out. Personal tokens stay. */
export async function endOtherSessions(db: Db, { userId, sessionId }: Actor): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('id', '<>', sessionId)
    .where('tokenName', 'is', null)
    .execute();
}

// One row for each role.
const selectSession = compiledOnce((db, tokenHash: string) =>
  db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .leftJoin('userRoles', 'userRoles.userId', 'users.id')
    .leftJoin('roles', 'roles.id', 'userRoles.roleId')
    .select(['sessions.id as sessionId', 'sessions.userId', 'tokenName', 'lastUsedAt', 'expiresAt'])
    .select(['organisationId', 'users.name', 'phone', 'locale', 'avatarId', 'users.status', 'mustChangePassword'])
    .select(GRANT)
    .select(['bySignOn', FACTOR_OWED.as('factorOwed')])
    .where('tokenHash', '=', tokenHash),
);

const sessionOf = remembered(async (db, tokenHash: string) => {
  const rows = await selectSession(db, tokenHash);
  const [session] = rows;
  if (!session) throw new Failure('tokenInvalid');
  const { expiresAt, lastUsedAt, status, mustChangePassword, bySignOn, roleId, ...user } = session;
  const actor: Actor = { ...user, mustChangePassword: mustChangePassword === 1 && !bySignOn, ...rightsFrom(rows) };
  return { actor, expiresAt, lastUsedAt, status };
});

/** The user and their rights as they are now: a change applies on the next request, on every machine. */
export async function authenticate(
  db: Db,
  token: string | undefined,
  now: Instant,
  { beforeSecondFactor = false } = {},
): Promise<Actor> {
  if (!token) throw new Failure('signInRequired');
  const { actor, expiresAt, lastUsedAt, status } = await sessionOf(db, sha256(token));
  if (expiresAt <= now) throw new Failure('sessionExpired');
  if (status !== 'active') throw new Failure('accountFrozen');
  if (actor.factorOwed && !beforeSecondFactor) throw new Failure('secondFactorRequired');
  if (now - (lastUsedAt ?? 0) >= USE_PRECISION) await noteUse(db, actor.sessionId, now);
  return actor;
}

async function noteUse(db: Db, sessionId: string, now: Instant): Promise<void> {
  const update = db.updateTable('sessions').set({ lastUsedAt: now }).where('id', '=', sessionId);
  // A database that cannot be written, as on a full disk or under another's lock, can still be read.
  await Promise.race([update.execute().catch(() => undefined), sleep(USE_PATIENCE, undefined, { ref: false })]);
}

/** A token that leaks must not be able to outlive its revocation by opening another way in. */
export function refuseTokens({ actor }: { actor: Actor }): void {
  if (actor.tokenName !== null) throw new Failure('forbidden', { key: 'account.tokens.signInNeeded' });
}
