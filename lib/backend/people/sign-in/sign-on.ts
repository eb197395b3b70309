import type { RequestContext } from '@/lib/backend/access/handler';
import { holdIdentity, redeemAttempt } from '@/lib/backend/people/bindings/attempts';
import { userBoundTo } from '@/lib/backend/people/bindings/bindings';
import type { Identity } from '@/lib/backend/people/providers/provider';
import { Failure } from '@/lib/backend/platform/core/failure';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SignOnReturn } from '@/lib/contract/sign-on';

/** The id of the user who signed on. A first visit fails with `identityUnbound`, and waits for a password sign-in. */
export async function userBySignOn(context: RequestContext, given: SignOnReturn): Promise<string> {
  const { db, now } = context;
  const identity = await redeemAttempt(context, given);
  const userId = await userBoundTo(db, identity);
  if (userId) return userId;
  if (await awaitsApproval(db, identity)) throw new Failure('notApproved');
  await holdIdentity(db, given, identity, now);
  throw new Failure('identityUnbound');
}

async function awaitsApproval(db: Db, { provider, subjects }: Identity): Promise<boolean> {
  const waiting = await db
    .selectFrom('registrations')
    .select('identity')
    .where('identity', 'is not', null)
    .where('refusedAt', 'is', null)
    .execute();
  return waiting.some(({ identity }) => {
    const asked = identity && fromJson(identity);
    return asked?.provider === provider && asked.subjects[0] === subjects[0];
  });
}
