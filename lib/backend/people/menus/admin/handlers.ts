import type { Translate } from '@/lib/backend/platform/core/wording';
import type { ActorContext, Handlers } from '@/lib/backend/access/handler';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Menu, menuAdminCalls, TreeNode } from '@/lib/contract/menu-admin';
import { ACTIONS } from '@/lib/contract/permissions';
import { menusOf } from '../user-menus';
import { addApp, deleteApp, editApp, findApp, listApps, makeDefault } from './apps';
import { deleteMenu, saveMenu } from './changes';
import { menuIn, menuTree, nodesOf, prune } from './tree';

/** One change at a time, so that two moves cannot make a cycle between them. */
function change<Input, Result>(
  { db, t }: ActorContext,
  work: (tx: Db, t: Translate, input: Input) => Promise<Result>,
  input: Input,
): Promise<Result> {
  return db.transaction().execute(async (tx) => {
    await lock(tx, 'menus');
    return work(tx, t, input);
  });
}

/** A page's buttons are the actions in the area of its permission. */
function buttonsOf({ id, permission }: Menu, { actor, t }: ActorContext): TreeNode[] {
  const area = permission?.split(':')[0];
  return ACTIONS.flatMap((action, weight) => {
    const value = `${area}:${action}`;
    const button = {
      id: value,
      value,
      parentId: id,
      pid: id,
      title: t(`roles.actions.${action}`),
      weight,
      children: [],
    };
    return actor.permissions.includes(value) ? [button] : [];
  });
}

const has = (text: string, part = ''): boolean => text.toLowerCase().includes(part.toLowerCase());
const nothing = (): null => null;

export const menuAdminHandlers: Handlers<typeof menuAdminCalls> = {
  'GET /sysApp/list': async ({ searchValue }, { db, t }) =>
    (await listApps(db, t)).filter(({ name, code }) => has(name, searchValue) || has(code, searchValue)),

  'GET /sysApp/detail': ({ id }, { db, t }) => findApp(db, t, id),

  'POST /sysApp/add': (input, context) => change(context, addApp, input).then(() => ({ id: input.code })),

  'POST /sysApp/edit': (input, context) => change(context, editApp, input).then(nothing),

  'POST /sysApp/setAsDefault': ({ id }, context) => change(context, makeDefault, id).then(nothing),

  'POST /sysApp/delete': ({ id }, context) => change(context, deleteApp, id).then(nothing),

  'GET /sysMenu/list': async ({ application, name }, { db, t }) =>
    prune(await menuTree(db, t, application), (menu) => has(menu.name, name)),

  'GET /sysMenu/tree': async ({ application }, { db, t }) => nodesOf(await menuTree(db, t, application)),

  'GET /sysMenu/treeForGrant': async ({ application }, context) => {
    const { db, actor, t } = context;
    const held = new Set((await menusOf(db, actor, actor.locale)).map(({ id }) => id));
    const tree = prune(await menuTree(db, t, application), ({ id }) => held.has(id));
    return nodesOf(tree, (menu) => buttonsOf(menu, context));
  },

  'GET /sysMenu/detail': async ({ id }, { db, t }) => menuIn(await menuTree(db, t), id),

  'POST /sysMenu/add': async (input, context) => ({ id: await change(context, saveMenu, input) }),

  'POST /sysMenu/edit': (input, context) => change(context, saveMenu, input).then(nothing),

  'POST /sysMenu/delete': ({ id }, context) => change(context, deleteMenu, id).then(nothing),
};
