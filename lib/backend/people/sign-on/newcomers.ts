import type { RequestContext } from '@/lib/backend/access/handler';
import { findAttempt, takeHeldIdentity } from '@/lib/backend/people/bindings/attempts';
import { stateOf } from '@/lib/backend/people/providers';
import { refusal } from '@/lib/backend/people/providers/service-call';
import { registrationConfig } from '@/lib/backend/people/sign-in/config';
import { hashPassword } from '@/lib/backend/people/sign-in/passwords';
import { askForApproval } from '@/lib/backend/people/sign-in/register';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import { newSecret } from '@/lib/backend/platform/core/ids';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Output } from '@/lib/contract';
import type { AttemptKey } from '@/lib/contract/sign-on';

export async function describeAttempt(
  context: RequestContext,
  key: AttemptKey,
): Promise<Output<'POST /web/signOn/attempt'>> {
  const attempt = await findAttempt(context.db, key);
  if (!attempt) throw refusal('stale');
  const { provider, next, own, step, identity } = attempt;
  // WeChat does not say where somebody works.
  const mayAsk = step === 'held' && provider !== 'wechat' && (await readConfig(context, registrationConfig)).open;
  const newcomer = mayAsk && identity ? { name: fromJson(identity).nickname ?? '' } : null;
  return { ...(await stateOf(context, provider)), next, own: own === 1, newcomer };
}

/** The account will have no password that anybody knows. The phone is the colleague's own word, and binds nothing. */
export async function registerColleague(
  context: RequestContext,
  { name, phone, ...key }: AttemptKey & { name: string; phone: string },
): Promise<void> {
  const { db, now, t } = context;
  const attempt = await describeAttempt(context, key);
  if (!attempt.newcomer) throw refusal('stale');
  const passwordHash = await hashPassword(newSecret());
  await db.transaction().execute(async (tx) => {
    const identity = await takeHeldIdentity(tx, key, now);
    if (await tx.selectFrom('users').select('id').where('phone', '=', phone).executeTakeFirst()) {
      throw new Failure('conflict', { key: 'signOn.join.hasAccount' }, 'phone');
    }
    const note = t('signOn.join.note', {
      provider: attempt.name,
      id: identity.subjects[0],
      name: identity.nickname ?? name,
    });
    const isStored = await askForApproval(tx, { name, phone, note, passwordHash, identity: toJson(identity) }, now);
    if (!isStored) throw new Failure('conflict', { key: 'signOn.join.alreadyAsked' }, 'phone');
  });
}
