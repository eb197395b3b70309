import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { MenuBranch, MenuInput } from '@/lib/contract/menu-admin';
import type { MenuRow } from '../tables';
import { accessOfRouter } from '../user-menus';
import { listApps } from './apps';
import { flatten, KINDS, menuIn, menuTree, ownName, TOP } from './tree';

const MENU_SCREEN = '/system/menus';

function targetOf({ type, openType, router, link = '' }: MenuInput): Pick<MenuRow, 'kind' | 'router' | 'link'> {
  const kind = type === 0 ? 'group' : KINDS[openType || 1];
  if (kind === 'frame' || kind === 'link') {
    const isAddress = /^https?:\/\/\S+$/i.test(link) && URL.canParse(link);
    if (!isAddress) throw new Failure('badInput', { key: 'config.notAnAddress' }, 'link');
    return { kind, router: null, link };
  }
  if (!router) throw new Failure('menuRouterMissing', undefined, 'router');
  if (kind === 'group' && !/^(?:\/[\w-]+)+$/.test(router))
    throw new Failure('badInput', { key: 'menuAdmin.badPath' }, 'router');
  if (kind === 'page' && (!accessOfRouter(router) || router.includes('{'))) {
    throw new Failure('badInput', { key: 'menuAdmin.noSuchPage' }, 'router');
  }
  return { kind, router, link: null };
}

function checkPlace(tree: MenuBranch[], { pid, application, type }: MenuInput, old?: MenuBranch): void {
  if (old && flatten([old]).some(({ id }) => id === pid)) throw new Failure('menuCycle', undefined, 'pid');
  if (old?.children.length && type !== 0) throw new Failure('conflict', { key: 'menuAdmin.hasChildren' });
  if (pid === TOP) return;
  const parent = menuIn(tree, pid);
  if (parent.type !== 0) throw new Failure('badInput', { key: 'menuAdmin.parentNotFolder' }, 'pid');
  if (parent.application !== application) throw new Failure('menuNotTopLevel', undefined, 'application');
}

/** Adds a menu, or with an id changes it. */
export async function saveMenu(tx: Db, t: Translate, input: MenuInput & { id?: string }): Promise<string> {
  const { id = newId(), pid, name, code, application, sort, icon = null } = input;
  const tree = await menuTree(tx, t);
  const old = input.id ? menuIn(tree, id) : undefined;
  if (!(await listApps(tx, t)).some((app) => app.code === application)) {
    throw new Failure('badInput', { key: 'input.notOffered' }, 'application');
  }
  const all = flatten(tree);
  if (code !== old?.code && all.some((menu) => menu.code === code))
    throw new Failure('menuCodeTaken', undefined, 'code');
  if (name !== old?.name && all.some((menu) => menu.name === name))
    throw new Failure('menuNameTaken', undefined, 'name');
  checkPlace(tree, input, old);

  const stored = await tx.selectFrom('menus').select('nameKey').where('id', '=', id).executeTakeFirst();
  const values = {
    ...{ ...targetOf(input), parentId: pid === TOP ? null : pid, application, code, sort, icon },
    name: ownName(stored, name, t),
    visible: input.visible === 'Y' ? 1 : 0,
  } as const;
  await tx
    .insertInto('menus')
    .values({ ...values, id, status: 'on' })
    .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
    .execute();
  const inside = flatten(old?.children ?? []).map((menu) => menu.id);
  if (inside.length > 0) await tx.updateTable('menus').set({ application }).where('id', 'in', inside).execute();
  return id;
}

export async function deleteMenu(tx: Db, t: Translate, id: string): Promise<void> {
  const tree = await menuTree(tx, t);
  const ids = flatten([menuIn(tree, id)]).map((menu) => menu.id);
  const waysBack = flatten(tree).filter(({ router }) => router === MENU_SCREEN);
  if (waysBack.length > 0 && waysBack.every((menu) => ids.includes(menu.id)))
    throw new Failure('conflict', { key: 'menuAdmin.lastWayBack' });
  await tx.updateTable('menus').set({ status: 'deleted' }).where('id', 'in', ids).execute();
  await tx.deleteFrom('roleMenus').where('menuId', 'in', ids).execute();
}
