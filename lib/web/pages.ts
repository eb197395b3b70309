import type { Access } from '@/lib/contract/call';
import { PAGES, type PageEntry, type PagePath } from '@/lib/contract/pages';
import type { UserInfo } from '@/lib/contract/session';

export const PAGE_PATHS = Object.keys(PAGES) as PagePath[];

const WITH_PARAMETER = PAGE_PATHS.filter((path) => path.includes('{')).map((path) => ({
  path,
  parts: path.split('/'),
}));

export function pageAt(path: PagePath): PageEntry {
  return PAGES[path];
}

/** The page that a path under the base path belongs to. A fixed path wins over one with a parameter. */
export function matchPage(pathname: string): PagePath | undefined {
  if (Object.hasOwn(PAGES, pathname)) return pathname as PagePath;
  const given = pathname.split('/');
  const fits = (part: string, at: number): boolean => part.startsWith('{') || part === given[at];
  return WITH_PARAMETER.find(({ parts }) => parts.length === given.length && parts.every(fits))?.path;
}

export function may(user: UserInfo | null, access: Access): boolean {
  return access === 'public' || (user !== null && (access === 'signedIn' || user.permissions.includes(access)));
}

export type AccessOf<Path extends PagePath> = (typeof PAGES)[Path]['access'];

/** Whether a link to this path would open for the user. */
export function mayOpen(user: UserInfo | null, pathname: string): boolean {
  const path = matchPage(pathname);
  return path !== undefined && may(user, pageAt(path).access);
}
