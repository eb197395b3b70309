import { BASE_PATH } from '@/lib/domain/wire';

export const DISPLAY_COOKIE = 'workbench_display';
export const APP_COOKIE = 'workbench_app';
/** In a link, it names the application to open the page in, whatever the cookie says. */
export const APP_PARAMETER = 'inApp';
export const PAGE_SIZE_COOKIE = 'workbench_page_size';
/** Set by a sign-in, and removed once the user has been greeted. */
export const GREETING_COOKIE = 'workbench_greet';

export const A_YEAR_IN_SECONDS = 365 * 24 * 3600;

/** Keeps a choice where the server sees it too, so that the next page arrives as chosen. Null removes it. */
export function writeCookie(name: string, value: string | null, path = BASE_PATH): void {
  const age = value === null ? 0 : A_YEAR_IN_SECONDS;
  document.cookie = `${name}=${encodeURIComponent(value ?? '')}; path=${path}; max-age=${age}; samesite=lax`;
}

export function hasCookie(name: string): boolean {
  return document.cookie.split('; ').some((pair) => pair.startsWith(`${name}=`));
}
