import { getLocale, getTranslations } from 'next-intl/server';
import QuickLRU from 'quick-lru';
import type { UserInfo } from '@/lib/contract/session';
import { may, PAGE_PATHS, pageAt } from '@/lib/web/pages';
import { frameStamp, getSite } from '@/lib/web/site';
import { menuTree, type App, type Menus } from './tree';

/** By language and stamp. The stamp is a hash of all else that they are made from, so none can be stale. */
const made = new QuickLRU<string, string>({ maxSize: 250 });

/** The user's `Menus` as JSON, since React takes far longer to send an object than a string. */
export async function menusOf(user: UserInfo | null): Promise<string> {
  const [t, locale, site, stamp] = await Promise.all([getTranslations(), getLocale(), getSite(), frameStamp()]);
  const known = stamp && made.get(locale + stamp);
  if (known) return known;
  const items = site?.menus ?? [];
  const [first = { code: '', name: t('common.productName'), menu: menuTree(items) }, ...others] = (
    user?.apps ?? []
  ).map((app): App => ({ ...app, menu: menuTree(items.filter(({ application }) => application === app.code)) }));
  const titleList = PAGE_PATHS.map(pageAt).map(({ access, title }) => (may(user, access) ? t(title) : ''));
  const menus = JSON.stringify({ apps: [first, ...others], titleList } satisfies Menus);
  if (stamp) made.set(locale + stamp, menus);
  return menus;
}
