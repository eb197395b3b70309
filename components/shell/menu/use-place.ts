import { usePathname, useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { APP_COOKIE, APP_PARAMETER, writeCookie } from '@/lib/web/browser-cookies';
import { placeOf, type PageTitles, type Place } from './place';
import type { App } from './tree';

export function useAddress(): { pathname: string; search: string } {
  const query = useSearchParams().toString();
  return { pathname: usePathname(), search: query && `?${query}` };
}

/** Where the user is. The application is remembered, for pages that are in no menu or in several. */
export function usePlace(apps: [App, ...App[]], titles: PageTitles, savedApp: string | undefined): Place {
  const [lastApp, setLastApp] = useState(savedApp);
  const preferredApp = useSearchParams().get(APP_PARAMETER) ?? lastApp;
  const place = placeOf({ apps, titles, preferredApp, ...useAddress() });
  const { code } = place.app;
  if (code !== lastApp) setLastApp(code);
  useEffect(() => void (code && writeCookie(APP_COOKIE, code)), [code]);
  return place;
}
