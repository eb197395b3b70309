import { toQuery } from '@/lib/domain/route';
import type { PageTitles } from '../menu/place';
import { leavesOf, pagesOf, shown, type App } from '../menu/tree';

/** What the user may search. */
export interface SearchScope {
  notices: boolean;
  companies: boolean;
}

export interface Suggestion {
  group: 'pages' | 'notices' | 'companies' | 'all';
  title: string;
  note: string;
  path: string;
}

export const SEARCH_PAGE = '/opportunityCheck';
export const MOST_OF_A_GROUP = 5;

const OUTSIDE_THE_MENUS = /^\/(account\/(center|settings\/)|inbox)/;

const folded = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

export const searchAddress = (keyword: string): string => SEARCH_PAGE + toQuery({ keyword });

export function pagesMatching(words: string, apps: App[], titles: PageTitles): Suggestion[] {
  const inMenus = apps.flatMap(({ name, menu }) =>
    leavesOf(shown(menu))
      .flatMap(pagesOf)
      .flatMap(({ title, path, outside }) => (outside ? [] : { title, path, note: name })),
  );
  const personal = Object.entries(titles).flatMap(([path, title]) =>
    OUTSIDE_THE_MENUS.test(path) ? { title, path, note: '' } : [],
  );
  return [...inMenus, ...personal]
    .filter(({ title }) => folded(title).includes(folded(words)))
    .filter(({ path }, at, all) => all.findIndex((other) => other.path === path) === at)
    .slice(0, MOST_OF_A_GROUP)
    .map((page) => ({ ...page, group: 'pages' }));
}
