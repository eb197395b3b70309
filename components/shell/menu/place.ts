import type { Kin } from '@/components/ui/page/heading';
import { HOME } from '@/lib/web/addresses';
import { matchPage, pageAt } from '@/lib/web/pages';
import { pagesOf, trailTo, type App } from './tree';

/** The titles of the pages that the user may open, by their paths in the table of pages. */
export type PageTitles = Record<string, string>;

export interface Crumb {
  title: string;
  path: string;
}

export interface Place {
  app: App;
  /** From the outermost group down to this page. */
  crumbs: Crumb[];
  /** The menu entry that this page is, or stands under. */
  entry: string | undefined;
  /** The pages that share its entry. Empty on a page that only stands under one. */
  kin: Kin[];
}

interface Whereabouts {
  /** The default one first. */
  apps: [App, ...App[]];
  titles: PageTitles;
  preferredApp: string | undefined;
  pathname: string;
  /** With its `?`, or empty. */
  search?: string;
}

/** Finds a page in the menus. The user stays in their application unless only another one has the page. */
export function placeOf({ apps, titles, preferredApp, pathname, search = '' }: Whereabouts): Place {
  const preferred = apps.find(({ code }) => code === preferredApp) ?? apps[0];
  // Every application can show the home page, so it needs no switch away from the default one.
  const candidates = pathname === HOME ? [preferred, apps[0]] : [preferred, ...apps];
  const below: Crumb[] = [];
  for (const path of [...(search ? [pathname + search] : []), ...lineage(pathname, preferred)]) {
    const app = candidates.find(({ menu }) => trailTo(menu, path).length > 0);
    const trail = app ? trailTo(app.menu, path) : [];
    const entry = trail.pop();
    if (app && entry) {
      const kin = pagesOf(entry).map((page) => ({ title: page.title, path: page.path, current: page.path === path }));
      const crumbs = [...trail, ...kin.filter(({ current }) => current), ...below];
      return { app, entry: entry.path, crumbs, kin: below.length > 0 ? [] : kin };
    }
    const title = path.includes('?') ? undefined : titles[matchPage(path) ?? ''];
    if (title) below.unshift({ title, path });
  }
  return { app: pathname === HOME ? apps[0] : preferred, entry: undefined, crumbs: below, kin: [] };
}

/** A path, then those of the pages above it. */
function lineage(path: string, app: App): string[] {
  const page = matchPage(path);
  const { parent: usual, alsoUnder } = page ? pageAt(page) : {};
  const parent = alsoUnder && trailTo(app.menu, alsoUnder).length > 0 ? alsoUnder : usual;
  // A parent with a parameter takes the one that its child has in that position.
  const filled = parent?.split('/').map((part, at) => (part.startsWith('{') ? path.split('/')[at] : part));
  return [path, ...(filled ? lineage(filled.join('/'), app) : [])];
}
