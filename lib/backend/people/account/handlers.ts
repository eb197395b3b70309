import { endOtherSessions } from '@/lib/backend/access/sessions';
import { bindWechat, unbindWechat } from '@/lib/backend/people/sign-in/wechat/binding';
import { redeemScan } from '@/lib/backend/people/sign-in/wechat/scans';
import type { Handlers } from '@/lib/backend/access/handler';
import type { accountCalls } from '@/lib/contract/account';
import { DEFAULT_TOKEN_LIFETIME } from '@/lib/domain/account';
import { avatarReply, setAvatar } from './avatar';
import { devicesOf, endOwnSession } from './devices';
import { defaultRegionOf, profileOf, saveProfile } from './profile';
import { createToken, refuseTokens, tokensOf } from './tokens';

const nothing = (): null => null;

export const accountHandlers: Handlers<typeof accountCalls> = {
  'GET /account/profile': (_input, context) => profileOf(context),
  'POST /account/profile': (input, { db, actor }) => saveProfile(db, actor, input).then(nothing),
  'GET /workbenches/straw/subject/subject/defRegion': (_input, { db, actor }) => defaultRegionOf(db, actor),

  'POST /account/avatar': (_input, { db, actor, file }) => setAvatar(db, actor, file.id).then(nothing),
  'DELETE /account/avatar': (_input, { db, actor }) => setAvatar(db, actor, null).then(nothing),
  'GET /account/avatar/{id}': ({ id }, { db }) => avatarReply(db, id),

  'GET /account/devices': (_input, context) => devicesOf(context),
  'DELETE /account/devices': (_input, { db, actor }) => endOtherSessions(db, actor).then(nothing),
  'DELETE /account/sessions/{id}': ({ id }, context) => endOwnSession(context, id).then(nothing),

  'GET /account/tokens': (_input, context) => tokensOf(context),
  'POST /account/tokens': async ({ name, days = DEFAULT_TOKEN_LIFETIME }, context) => ({
    secret: await createToken(context, name, days),
  }),

  'POST /account/wechat': async (input, context) => {
    refuseTokens(context);
    const identity = await redeemScan(context, input);
    await context.db.transaction().execute((tx) => bindWechat(tx, context.actor.userId, identity, context.now));
    return null;
  },
  'DELETE /account/wechat': (_input, { db, actor }) => unbindWechat(db, actor.userId).then(nothing),
};
