import { publicAddress } from '@/lib/backend/platform/config/address';
import { isPaused } from '@/lib/backend/platform/jobs/pause';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import { dictionaryTree } from '@/lib/backend/people/dictionaries/labels';
import type { Handlers } from '@/lib/backend/access/handler';
import { unreadOf } from '@/lib/backend/messaging/inbox/unread';
import type { menuCalls } from '@/lib/contract/menus';
import { siteConfig } from './config';
import { openFrame, redeemTicket } from './frames';
import { menusOf } from './user-menus';

export const menuHandlers: Handlers<typeof menuCalls> = {
  'GET /web/userMenus': async ({ application }, { db, actor, locale }) =>
    (await menusOf(db, actor, locale)).filter((item) => !application || item.application === application),

  'POST /sysMenu/change': async ({ application }, { db, actor, locale }) => {
    const items = (await menusOf(db, actor, locale)).filter((item) => item.application === application);
    if (items.length === 0) throw new Failure('forbidden');
    return items;
  },

  'GET /web/site': async (_input, context) => {
    const { db, actor, locale } = context;
    const [{ officialSite }, menus, unread, dictionaries] = await Promise.all([
      readConfig(context, siteConfig),
      menusOf(db, actor, locale),
      actor && unreadOf(db, actor.userId),
      actor && !actor.mustChangePassword ? dictionaryTree(db, actor.locale) : null,
    ]);
    const setUp = actor?.permissions.includes('config:edit')
      ? { paused: await isPaused(context), lacksAddress: !(await publicAddress(context)) }
      : null;
    return { officialSite: officialSite || null, menus, unread, setUp, dictionaries };
  },

  'POST /web/frame/open': ({ id }, context) => openFrame(context, id),

  'POST /web/frame/redeem': ({ ticket }, context) => redeemTicket(context, ticket),
};
