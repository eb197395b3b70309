import { mayAccess, type Actor } from '@/lib/backend/access/actor';
import { translatorFor, type Translate } from '@/lib/backend/platform/core/wording';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import { KIN } from '@/lib/contract/built-in-menus';
import type { Access } from '@/lib/contract/call';
import type { AppRef, MenuItem } from '@/lib/contract/menus';
import { PAGES, type PagePath } from '@/lib/contract/pages';
import type { Locale } from '@/lib/domain/locales';
import type { MenuRow, Named } from './tables';

export function nameOf({ name, nameKey }: Named, t: Translate): string {
  return name ?? (nameKey ? t(nameKey) : '');
}

/** Who may open the page that an entry leads to. Null when there is no such page. */
export function accessOfRouter(router: string | null): Access | null {
  const [path = ''] = (router ?? '').split('?');
  return Object.hasOwn(PAGES, path) ? PAGES[path as PagePath].access : null;
}

/** The entries that the actor may open, each group before its own, and the default application first. */
export function menusOf(db: Db, actor: Actor | null, locale: Locale): Promise<MenuItem[]> {
  return menusFor(db, actor && rightsIn(actor), locale);
}

type Rights = Pick<Actor, 'roleIds' | 'permissions'>;

const rightsIn = ({ roleIds, permissions }: Actor): Rights => ({ roleIds, permissions });

const menusFor = remembered(async (db, actor: Rights | null, locale: Locale): Promise<MenuItem[]> => {
  const t = translatorFor(locale);
  const [rows, granted] = await Promise.all([rowsInUse(db), grantedMenuIds(db, actor)]);

  function mayOpen({ id, kind, router }: MenuRow): boolean {
    if (kind !== 'page') return actor?.roleIds.includes('administrator') || granted.has(id);
    const access = accessOfRouter(router);
    return access !== null && (actor ? mayAccess(actor, access) : access === 'public');
  }

  function itemsUnder(parentId: string | null): MenuItem[] {
    const siblings = rows.filter((row) => row.parentId === parentId && (row.kind === 'group' || mayOpen(row)));
    return siblings.flatMap((row) => {
      if (row.kind !== 'group') return [itemOf(row, t, hostOf(row, siblings))];
      const inside = itemsUnder(row.id);
      const first = inside.find(({ component, hidden }) => !hidden && ['page', 'frame'].includes(component));
      return inside.length > 0 ? [{ ...itemOf(row, t), redirect: first?.path ?? null }, ...inside] : [];
    });
  }
  return itemsUnder(null);
});

/** A user's applications are those in which they have something to open. */
export const appsOf = (db: Db, actor: Actor): Promise<AppRef[]> => appsFor(db, rightsIn(actor), actor.locale);

const appsFor = remembered(async (db, rights: Rights, locale: Locale): Promise<AppRef[]> => {
  const t = translatorFor(locale);
  const [items, apps] = await Promise.all([menusFor(db, rights, locale), db.selectFrom('apps').selectAll().execute()]);
  return [...new Set(items.map(({ application }) => application))]
    .flatMap((code) => apps.filter((app) => app.code === code))
    .map((app) => ({ code: app.code, name: nameOf(app, t) }));
});

/** The entry that shows a page as a tab: the first of its kin that the user sees in the same group. */
function hostOf(row: MenuRow, siblings: MenuRow[]): MenuRow | undefined {
  const kin = KIN.find((paths) => paths.some((path) => path === row.router)) ?? [];
  const inSight = siblings.filter(({ application, visible }) => visible && application === row.application);
  const [host] = kin.flatMap((path) => inSight.filter(({ router }) => router === path));
  return row.visible && host !== row ? host : undefined;
}

function rowsInUse(db: Db): Promise<MenuRow[]> {
  return db
    .selectFrom('menus')
    .innerJoin('apps', 'apps.code', 'menus.application')
    .selectAll('menus')
    .where('menus.status', '=', 'on')
    .where('apps.status', '=', 'on')
    .orderBy('apps.isDefault', 'desc')
    .orderBy('apps.sort')
    .orderBy('apps.code')
    .orderBy('menus.sort')
    .orderBy('menus.code')
    .execute();
}

async function grantedMenuIds(db: Db, actor: Rights | null): Promise<Set<string>> {
  if (!actor?.roleIds.length) return new Set();
  const grants = await db.selectFrom('roleMenus').select('menuId').where('roleId', 'in', actor.roleIds).execute();
  return new Set(grants.map(({ menuId }) => menuId));
}

function itemOf(row: MenuRow, t: Translate, host?: MenuRow): MenuItem {
  const { id, parentId, application, code, kind, router, link, icon, visible } = row;
  const paths = { group: router, page: router, frame: `/frame/${id}`, link };
  return {
    ...{ id, pid: parentId ?? '0', application, name: code, component: kind },
    ...{ redirect: null, path: paths[kind] ?? '', hidden: !visible },
    meta: {
      title: nameOf(row, t),
      icon,
      show: Boolean(visible),
      target: kind === 'link' ? '_blank' : null,
      link,
      tabOf: host?.id ?? null,
    },
  };
}
