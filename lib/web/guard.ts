import { NextResponse, type NextRequest } from 'next/server';
import { MENU_GROUPS } from '@/lib/contract/built-in-menus';
import { DEFAULT_LOCALE } from '@/lib/domain/locales';
import { BASE_PATH } from '@/lib/domain/wire';
import { messages } from '@/messages';
import { HOME, signInAddress } from './addresses';
import { FLASH_COOKIE } from './flash';
import { matchPage, pageAt } from './pages';
import { FOREIGN_HEADER, PAGE_ADDRESS_HEADER } from './request-facts';
import { SESSION_COOKIE, tokenIn } from './session';

/** Decides who reaches a page. Whether the session still holds, and what it may see, is the API's to say. */
export async function guard(request: NextRequest): Promise<NextResponse> {
  return (await turnAway(request)) ?? letThrough(request);
}

async function turnAway(request: NextRequest): Promise<NextResponse | null> {
  const isRead = ['GET', 'HEAD'].includes(request.method);
  if (!isRead && request.headers.get(FOREIGN_HEADER)) {
    const headers = { 'content-type': 'text/plain; charset=utf-8' };
    return new NextResponse(messages[DEFAULT_LOCALE].errors.foreignOrigin, { status: 403, headers });
  }
  const redirect = (address: string): NextResponse =>
    NextResponse.redirect(new URL(BASE_PATH + address, request.url), isRead ? 307 : 303);

  const { pathname } = request.nextUrl;
  const page = matchPage(pathname);
  if (pathname === '/' || (!page && !isRead)) return redirect(HOME);
  // A path that is no page may be a menu group's, which only the API knows.
  if ((page && pageAt(page).access === 'public') || (await tokenIn(request.cookies.get(SESSION_COOKIE)?.value)))
    return null;
  if (!page && !Object.hasOwn(MENU_GROUPS, pathname)) return redirect(HOME);
  return redirect(signInAddress(request.headers.get(PAGE_ADDRESS_HEADER) ?? HOME));
}

function letThrough(request: NextRequest): NextResponse {
  const response = NextResponse.next();
  if (request.method === 'GET' && request.cookies.has(FLASH_COOKIE)) {
    // Not through `response.cookies`, which would hide the message from this very page.
    response.headers.append('set-cookie', `${FLASH_COOKIE}=; Path=${BASE_PATH}; Max-Age=0`);
  }
  return response;
}
