import { readConfig } from '@/lib/backend/platform/config/store';
import type { Handlers } from '@/lib/backend/access/handler';
import type { sessionCalls } from '@/lib/contract/session';
import { changePassword } from './change-password';
import { registrationConfig } from './config';
import { rememberBrowser } from './known-browsers';
import { userByPassword } from './password-sign-in';
import { register } from './register';
import { authenticate, endSession, startSession } from '@/lib/backend/access/sessions';
import { userInfoOf } from './user-info';
import { bindHeldScan, userByScan } from './wechat/binding';
import { wechatApp } from './wechat/client';
import { startScan } from './wechat/scans';
import { logSignIn } from './log';
import { smsAccount } from '@/lib/backend/messaging/sms/config';

const signIn: Handlers<typeof sessionCalls>['POST /web/login'] = async (input, context) => {
  const { db, now, client } = context;
  const { state, browserToken = '' } = input;
  const userId = await (input.type === 'weixin' ? userByScan(context, input) : userByPassword(context, input));
  return db.transaction().execute(async (tx) => {
    const token = await startSession(tx, userId, client, now);
    const actor = await authenticate(tx, token, now);
    if (state && input.type !== 'weixin') await bindHeldScan(tx, userId, { state, browserToken }, now);
    if (browserToken) await rememberBrowser(tx, userId, browserToken, now);
    return { token, ...(await userInfoOf(tx, actor, now)) };
  });
};

export const sessionHandlers: Handlers<typeof sessionCalls> = {
  'GET /web/loginOptions': async (_input, context) => ({
    registration: (await readConfig(context, registrationConfig)).open,
    sms: (await smsAccount(context)) !== null,
    wechat: (await wechatApp(context)) !== null,
  }),

  'POST /web/login': async (input, context) => {
    const attempt = input.type === 'weixin' ? { event: input.type } : { event: 'phone' as const, phone: input.phone };
    const session = await signIn(input, context).catch(async (error: unknown) => {
      await logSignIn(context, { ...attempt, error });
      throw error;
    });
    await logSignIn(context, { ...attempt, phone: session.companyUser.phone });
    return session;
  },

  'POST /web/wechat/start': async ({ browserToken, callback }, context) => ({
    url: await startScan(context, browserToken, callback),
  }),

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
