import { idFrom } from '@/lib/backend/platform/core/ids';
import type { Seed } from '@/lib/backend/platform/services';
import { BUILT_IN_APPS, MENU_GROUPS, MENU_PAGES } from '@/lib/contract/built-in-menus';
import { PAGES } from '@/lib/contract/pages';
import type { AppRow, MenuRow } from './tables';

const SORT_STEP = 10;
const FIRST_GROUP_SORT = 1000;
const PLACES = { start: 1, end: 2000 };

function builtIn(application: string, router: string): Omit<MenuRow, 'kind' | 'nameKey' | 'sort'> {
  const code = application + router.replaceAll('/', '_');
  const unset = { parentId: null, name: null, link: null, icon: null };
  return { ...unset, id: idFrom('menu', code), application, code, router, visible: 1, status: 'on' };
}

function builtInMenus(): MenuRow[] {
  const groups = Object.entries(MENU_GROUPS).map(([path, { app, title, icon }], at): MenuRow => {
    return { ...builtIn(app, path), kind: 'group', nameKey: title, icon, sort: FIRST_GROUP_SORT + at * SORT_STEP };
  });
  const pages = MENU_PAGES.map((line, at): MenuRow => {
    const inOrder = (at + 1) * SORT_STEP;
    const sort = line.at === 'start' ? PLACES.start : inOrder + (line.at ? PLACES.end : 0);
    const page = { kind: 'page', nameKey: line.title ?? PAGES[line.page].title, sort } as const;
    if ('icon' in line) return { ...builtIn(line.in, line.page), ...page, icon: line.icon };
    const { app } = MENU_GROUPS[line.in];
    return { ...builtIn(app, line.page), ...page, parentId: builtIn(app, line.in).id };
  });
  return [...groups, ...pages];
}

export const seedMenus: Seed = async (tx) => {
  const apps = BUILT_IN_APPS.map((code, at): AppRow => {
    const sort = (at + 1) * SORT_STEP;
    return { code, name: null, nameKey: `menus.apps.${code}`, sort, isDefault: at === 0 ? 1 : 0, status: 'on' };
  });
  await tx
    .insertInto('apps')
    .values(apps)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await tx
    .insertInto('menus')
    .values(builtInMenus())
    .onConflict((conflict) => conflict.doNothing())
    .execute();
};
