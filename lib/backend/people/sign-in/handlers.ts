import type { Actor } from '@/lib/backend/access/actor';
import { beginAttempt, findAttempt, takeHeldIdentity } from '@/lib/backend/people/bindings/attempts';
import { bind } from '@/lib/backend/people/bindings/bindings';
import { providerStates } from '@/lib/backend/people/providers';
import type { Identity } from '@/lib/backend/people/providers/provider';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Handlers } from '@/lib/backend/access/handler';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SignInEntry } from '@/lib/contract/logs';
import type { sessionCalls } from '@/lib/contract/session';
import type { AttemptKey } from '@/lib/contract/sign-on';
import type { Instant } from '@/lib/domain/time';
import { changePassword } from './change-password';
import { registrationConfig } from './config';
import { rememberBrowser } from './known-browsers';
import { userByPassword } from './password-sign-in';
import { register } from './register';
import { authenticate, endSession, startSession } from '@/lib/backend/access/sessions';
import { userBySignOn } from './sign-on';
import { userInfoOf } from './user-info';
import { logSignIn } from './log';
import { smsAccount } from '@/lib/backend/messaging/sms/config';

const signIn: Handlers<typeof sessionCalls>['POST /web/login'] = async (input, context) => {
  const { db, now, client } = context;
  const { state, browserToken = '' } = input;
  const bySignOn = 'code' in input;
  const userId = await (bySignOn ? userBySignOn(context, input) : userByPassword(context, input));
  return db.transaction().execute(async (tx) => {
    const token = await startSession(tx, userId, client, now, { bySignOn: bySignOn ? 1 : 0 });
    const actor = await authenticate(tx, token, now, { beforeSecondFactor: true });
    if (state && !bySignOn)
      await bindOnceSure(tx, actor, await takeHeldIdentity(tx, { state, browserToken }, now), now);
    if (browserToken) await rememberBrowser(tx, userId, browserToken, now);
    return { token, secondFactor: actor.factorOwed ?? undefined, ...(await userInfoOf(tx, actor, now)) };
  });
};

/** A stolen password alone must not move a user's binding, and their messages with it. */
async function bindOnceSure(tx: Db, actor: Actor, identity: Identity, now: Instant): Promise<void> {
  if (!actor.factorOwed) return bind(tx, actor.userId, identity, now);
  await tx
    .updateTable('sessions')
    .set({ heldIdentity: toJson(identity) })
    .where('id', '=', actor.sessionId)
    .execute();
}

async function eventOf(db: Db, key: AttemptKey): Promise<SignInEntry['event']> {
  const provider = (await findAttempt(db, key))?.provider ?? 'wechat';
  return provider === 'wechat' ? 'weixin' : provider;
}

export const sessionHandlers: Handlers<typeof sessionCalls> = {
  'GET /web/loginOptions': async (_input, context) => {
    const ready = (await providerStates(context)).filter((state) => state.ready);
    return {
      registration: (await readConfig(context, registrationConfig)).open,
      sms: (await smsAccount(context)) !== null,
      wechat: ready.some(({ provider }) => provider === 'wechat'),
      signOn: ready.flatMap(({ provider, name }) => (provider === 'wechat' ? [] : { provider, name })),
    };
  },

  'POST /web/login': async (input, context) => {
    const attempt =
      'code' in input ? { event: await eventOf(context.db, input) } : { event: 'phone' as const, phone: input.phone };
    const session = await signIn(input, context).catch(async (error: unknown) => {
      await logSignIn(context, { ...attempt, error });
      throw error;
    });
    await logSignIn(context, { ...attempt, phone: session.companyUser.phone });
    return session;
  },

  'POST /web/wechat/start': (input, context) => beginAttempt(context, { ...input, provider: 'wechat' }),

  'POST /web/register': async (input, context) => {
    await register(context, input);
    return null;
  },

  'GET /workbenches/logout': async (_input, context) => {
    await endSession(context.db, context.actor.sessionId);
    await logSignIn(context, { event: 'signOut', phone: context.actor.phone });
    return null;
  },

  'GET /workbenches/companyUser/userInfo': (_input, { db, actor, now }) => userInfoOf(db, actor, now),

  'POST /workbenches/companyUser/updatePwd': async ({ oldPwd, newPwd }, context) => {
    await changePassword(context, oldPwd, newPwd);
    return null;
  },
};
