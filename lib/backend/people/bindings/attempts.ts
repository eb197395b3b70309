import { randomBytes } from 'node:crypto';
import type { RequestContext } from '@/lib/backend/access/handler';
import { connectTo } from '@/lib/backend/people/providers';
import type { Identity } from '@/lib/backend/people/providers/provider';
import { refusal } from '@/lib/backend/people/providers/service-call';
import { sha256 } from '@/lib/backend/platform/core/ids';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import { storable } from '@/lib/backend/platform/http/input';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { Output } from '@/lib/contract';
import type { AttemptKey, SignOnReturn } from '@/lib/contract/sign-on';
import { chatAppOf, type ProviderName } from '@/lib/domain/sign-on';
import { MINUTE, type Instant } from '@/lib/domain/time';

type Attempt = Schema['signOnAttempts'];

interface Beginning {
  provider: ProviderName;
  browserToken: string;
  callback: string;
  next?: string;
  own?: boolean;
}

const LIFETIME = 10 * MINUTE;

// The state finds its row only together with the token of the browser that asked for it.
const idOf = ({ state, browserToken }: AttemptKey): string => sha256(`${state}:${browserToken}`);
const verifierOf = ({ state, browserToken }: AttemptKey): string => sha256(`verifier:${state}:${browserToken}`);

export async function beginAttempt(
  context: RequestContext,
  { provider, browserToken, callback, next = '', own }: Beginning,
): Promise<Output<'POST /web/signOn/start'>> {
  const { realm, address } = await connectTo(context, provider);
  const key = { state: randomBytes(24).toString('hex'), browserToken };
  const inApp = chatAppOf(context.client.userAgent) === provider;
  const url = await address({ callback, state: key.state, verifier: verifierOf(key), inApp });
  await context.db
    .insertInto('signOnAttempts')
    .values({
      id: idOf(key),
      provider,
      callback,
      next,
      own: own ? 1 : 0,
      step: 'begun',
      expiresAt: context.now + LIFETIME,
    })
    .execute();
  return { url, state: key.state, realm };
}

export function findAttempt(db: Db, key: AttemptKey): Promise<Attempt | undefined> {
  return db.selectFrom('signOnAttempts').selectAll().where('id', '=', idOf(key)).executeTakeFirst();
}

async function spend(db: Db, key: AttemptKey, step: Attempt['step'], now: Instant): Promise<Attempt> {
  const attempt = await db
    .updateTable('signOnAttempts')
    .set({ step: 'spent' })
    .where((row) => row.and({ id: idOf(key), step }))
    .where('expiresAt', '>', now)
    .returningAll()
    .executeTakeFirst();
  if (!attempt) throw refusal('stale');
  return attempt;
}

/** Uses the state up, and asks its provider who came. */
export async function redeemAttempt(context: RequestContext, given: SignOnReturn): Promise<Identity> {
  const { provider, callback } = await spend(context.db, given, 'begun', context.now);
  const { realm, identify } = await connectTo(context, provider);
  const { subjects, nickname } = await identify({ ...given, callback, verifier: verifierOf(given) });
  return { provider, realm, subjects, nickname: nickname ? storable(nickname.slice(0, 64)) : null };
}

/** Keeps who came, while they prove which account is theirs or ask for one. */
export async function holdIdentity(db: Db, key: AttemptKey, identity: Identity, now: Instant): Promise<void> {
  await db
    .updateTable('signOnAttempts')
    .set({ step: 'held', identity: toJson(identity), expiresAt: now + LIFETIME })
    .where('id', '=', idOf(key))
    .execute();
}

export async function takeHeldIdentity(db: Db, key: AttemptKey, now: Instant): Promise<Identity> {
  const { identity } = await spend(db, key, 'held', now);
  if (!identity) throw refusal('stale');
  return fromJson(identity);
}
