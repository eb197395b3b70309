import { endOtherSessions } from '@/lib/backend/access/sessions';
import type { Handlers } from '@/lib/backend/access/handler';
import { bindOwn, unbindOwn } from '@/lib/backend/people/sign-on/own';
import type { accountCalls } from '@/lib/contract/account';
import { DEFAULT_TOKEN_LIFETIME } from '@/lib/domain/account';
import { avatarReply, setAvatar } from './avatar';
import { devicesOf, endOwnSession } from './devices';
import { defaultRegionOf, profileOf, saveProfile } from './profile';
import { createToken, tokensOf } from './tokens';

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

  'POST /account/wechat': bindOwn,
  'DELETE /account/wechat': (_input, context) => unbindOwn({ provider: 'wechat' }, context),
};
