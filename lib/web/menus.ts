import { cookies } from 'next/headers';
import type { MenuItem } from '@/lib/contract/menus';
import { HOME } from './addresses';
import { APP_COOKIE } from './browser-cookies';
import { getSite } from './site';

/** The user's entries that open a page, the default application's first. `ownApp` are those of the one in use. */
async function pagesInMenus(asked: string | undefined): Promise<Record<'all' | 'ownApp', MenuItem[]>> {
  const [site, jar] = await Promise.all([getSite(), cookies()]);
  const all = site?.menus.filter(({ component }) => component === 'page') ?? [];
  const code = asked || jar.get(APP_COOKIE)?.value;
  return { all, ownApp: all.filter(({ application }) => application === code) };
}

/** What the menu calls a page, which an administrator may have changed. */
export async function menuTitle(path: string, app?: string): Promise<string | undefined> {
  const { all, ownApp } = await pagesInMenus(app);
  return [...ownApp, ...all].find((item) => item.path === path)?.meta.title;
}

/** The home page of the application in use. Administration has none, and leads to the default application's. */
export async function homePage(app?: string): Promise<string> {
  const { all, ownApp } = await pagesInMenus(app);
  const code = (ownApp.find(({ application }) => application !== 'system') ?? all[0])?.application;
  const entries = all.filter(({ application }) => application === code);
  return entries.some(({ path }) => path === HOME) ? HOME : (entries.find(({ hidden }) => !hidden)?.path ?? HOME);
}
