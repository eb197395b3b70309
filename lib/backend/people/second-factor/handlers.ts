import type { ActorContext, Handlers } from '@/lib/backend/access/handler';
import { endOtherSessions } from '@/lib/backend/access/sessions';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import { bind } from '@/lib/backend/people/bindings/bindings';
import { allRoles } from '@/lib/backend/people/roles/list';
import { logSignIn } from '@/lib/backend/people/sign-in/log';
import { fromJson } from '@/lib/backend/platform/core/json';
import { checkedIds } from '@/lib/backend/platform/store/references';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { secondFactorCalls } from '@/lib/contract/second-factor';
import { makeRecoveryCodes, spendCode, storeRecoveryCodes } from './codes';
import { offerFor, prepareEnrolment } from './enrol';

async function requiringRoles(db: Db): Promise<string[]> {
  return (await db.selectFrom('secondFactorRoles').select('roleId').execute()).map(({ roleId }) => roleId);
}

/** Lets the session in, and binds the identity that it came with. */
async function pass(tx: Db, { actor: { userId, sessionId }, now }: ActorContext): Promise<void> {
  const session = await tx.selectFrom('sessions').select('heldIdentity').where('id', '=', sessionId).executeTakeFirst();
  await tx.updateTable('sessions').set({ factorPassed: 1, heldIdentity: null }).where('id', '=', sessionId).execute();
  if (session?.heldIdentity) await bind(tx, userId, fromJson(session.heldIdentity), now);
}

function tell(tx: Db, { actor, now }: ActorContext, what: 'enrolled' | 'disabled'): Promise<void> {
  const title = { key: `secondFactor.news.${what}` } as const;
  return notify(tx, { kind: 'security', to: [actor.userId], title, link: '/account/settings/security' }, now);
}

export const secondFactorHandlers: Handlers<typeof secondFactorCalls> = {
  'GET /account/secondFactor': async (_input, { db, actor: { userId, roleIds } }) => {
    const [factor, codes, roles] = await Promise.all([
      db.selectFrom('secondFactors').select('userId').where('userId', '=', userId).executeTakeFirst(),
      db.selectFrom('recoveryCodes').select('userId').where('userId', '=', userId).execute(),
      requiringRoles(db),
    ]);
    return { enrolled: !!factor, required: roles.some((id) => roleIds.includes(id)), recoveryCodesLeft: codes.length };
  },

  'POST /account/secondFactor/offer': (_input, context) => offerFor(context),

  'POST /account/secondFactor/enrol': async ({ code }, context) => {
    const enrol = await prepareEnrolment(context, code);
    await context.db.transaction().execute(async (tx) => {
      await enrol(tx);
      await pass(tx, context);
      await tell(tx, context, 'enrolled');
    });
    return null;
  },

  'POST /account/secondFactor/verify': async ({ code }, context) => {
    const attempt = { event: 'secondFactor', phone: context.actor.phone } as const;
    await spendCode(context, code).catch(async (error: unknown) => {
      await logSignIn(context, { ...attempt, error });
      throw error;
    });
    await context.db.transaction().execute((tx) => pass(tx, context));
    await logSignIn(context, attempt);
    return null;
  },

  'POST /account/secondFactor/renew': async ({ code }, context) => {
    await spendCode(context, code);
    const codes = makeRecoveryCodes();
    await context.db.transaction().execute((tx) => storeRecoveryCodes(tx, context.actor.userId, codes));
    return { codes: codes.join('\n') };
  },

  'POST /account/secondFactor/disable': async ({ code }, context) => {
    const { userId, sessionId } = context.actor;
    await spendCode(context, code);
    await context.db.transaction().execute(async (tx) => {
      await tx.deleteFrom('secondFactors').where('userId', '=', userId).execute();
      // A session that was waiting for its code would otherwise be let in.
      await endOtherSessions(tx, context.actor);
      await tx.updateTable('sessions').set({ factorPassed: 0 }).where('id', '=', sessionId).execute();
      await tell(tx, context, 'disabled');
    });
    return null;
  },

  'GET /sysSecondFactor/detail': async (_input, { db, t }) => ({
    roles: await allRoles(db, t),
    roleIds: await requiringRoles(db),
  }),

  'POST /sysSecondFactor/edit': async ({ roleIds }, { db }) => {
    await db.transaction().execute(async (tx) => {
      await tx.deleteFrom('secondFactorRoles').execute();
      for (const roleId of await checkedIds(tx, 'roles', roleIds, 'roleIds')) {
        await tx.insertInto('secondFactorRoles').values({ roleId }).execute();
      }
    });
    return null;
  },
};
