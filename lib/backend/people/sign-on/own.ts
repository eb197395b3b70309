import type { ActorContext } from '@/lib/backend/access/handler';
import { refuseTokens } from '@/lib/backend/access/sessions';
import { redeemAttempt } from '@/lib/backend/people/bindings/attempts';
import { bind, bindingsOf, unbind } from '@/lib/backend/people/bindings/bindings';
import { providerStates } from '@/lib/backend/people/providers';
import type { Binding, SignOnReturn } from '@/lib/contract/sign-on';
import type { ProviderName } from '@/lib/domain/sign-on';

export async function ownBindings(context: ActorContext): Promise<Binding[]> {
  const [states, own] = await Promise.all([providerStates(context), bindingsOf(context.db, context.actor.userId)]);
  return states.map((state) => ({ ...state, bound: own.find(({ provider }) => provider === state.provider) ?? null }));
}

export async function bindOwn(given: SignOnReturn, context: ActorContext): Promise<null> {
  refuseTokens(context);
  const identity = await redeemAttempt(context, given);
  await context.db.transaction().execute((tx) => bind(tx, context.actor.userId, identity, context.now));
  return null;
}

export async function unbindOwn({ provider }: { provider: ProviderName }, { db, actor }: ActorContext): Promise<null> {
  await db.transaction().execute((tx) => unbind(tx, actor.userId, provider));
  return null;
}
