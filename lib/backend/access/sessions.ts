import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newId, newSecret, sha256 } from '@/lib/backend/platform/core/ids';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';
import { SESSION_LIFETIME } from '@/lib/domain/wire';
import { rightsOf, type Actor } from './actor';

export interface Client {
  address: string;
  userAgent: string;
}

// Use is noted only this often, so that reading seldom writes.
const USE_PRECISION = 10 * MINUTE;
const USE_PATIENCE = 200;

/** Gives the new session's token. Only its hash is stored. A personal token is a session with a name. */
export async function startSession(
  db: Db,
  userId: string,
  client: Client,
  now: Instant,
  personal?: { tokenName: string; expiresAt: Instant },
): Promise<string> {
  const token = newSecret();
  const terms = personal ?? { lastUsedAt: now, expiresAt: now + SESSION_LIFETIME };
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

/** Reads the user and their rights afresh, so that a change applies on the next request. */
export async function authenticate(db: Db, token: string | undefined, now: Instant): Promise<Actor> {
  if (!token) throw new Failure('signInRequired');
  const session = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .select(['sessions.id as sessionId', 'userId', 'tokenName', 'lastUsedAt', 'expiresAt'])
    .select(['organisationId', 'name', 'phone', 'locale', 'avatarId', 'status', 'mustChangePassword'])
    .where('tokenHash', '=', sha256(token))
    .executeTakeFirst();
  if (!session) throw new Failure('tokenInvalid');
  const { expiresAt, lastUsedAt, status, mustChangePassword, ...user } = session;
  if (expiresAt <= now) throw new Failure('sessionExpired');
  if (status !== 'active') throw new Failure('accountFrozen');
  if (now - (lastUsedAt ?? 0) >= USE_PRECISION) await noteUse(db, user.sessionId, now);
  return { ...user, mustChangePassword: mustChangePassword === 1, ...(await rightsOf(db, user.userId)) };
}

async function noteUse(db: Db, sessionId: string, now: Instant): Promise<void> {
  const update = db.updateTable('sessions').set({ lastUsedAt: now }).where('id', '=', sessionId);
  // A database that cannot be written, as on a full disk or under another's lock, can still be read.
  await Promise.race([update.execute().catch(() => undefined), sleep(USE_PATIENCE, undefined, { ref: false })]);
}
