import { getIronSession, unsealData, type SessionOptions } from 'iron-session';
import { cookies, headers } from 'next/headers';
import QuickLRU from 'quick-lru';
import { cache } from 'react';
import { DAY, MINUTE, SECOND } from '@/lib/domain/time';
import { BASE_PATH, SESSION_LIFETIME } from '@/lib/domain/wire';
import { GREETING_COOKIE } from './browser-cookies';
import { PROTOCOL_HEADER } from './request-facts';

export const SESSION_COOKIE = 'workbench_session';
/** The language while the API cannot say: for a visitor, or when it is down. */
export const LOCALE_COOKIE = 'workbench_locale';
/** While it is there, sign-on waits for a tap. */
export const SILENCE_COOKIE = 'workbench_no_silent';
const BROWSER_COOKIE = 'workbench_browser';

/** Only the token: the user and their permissions are asked for on each request, so the cookie stays small. */
interface Session {
  token?: string;
}

function sealing(): Pick<SessionOptions, 'password' | 'ttl'> {
  return { password: process.env.SESSION_SECRET ?? '', ttl: SESSION_LIFETIME / SECOND };
}

/** Unsealing derives two keys, so a cookie's token is remembered for a while. The API still judges it at every call. */
const unsealed = new QuickLRU<string, string>({ maxSize: 2000, maxAge: 10 * MINUTE });

/** The token in a cookie's value. One that was tampered with or has expired has none. */
export async function tokenIn(sealed: string | undefined): Promise<string | undefined> {
  if (!sealed) return undefined;
  const known = unsealed.get(sealed);
  if (known) return known;
  const { token } = await unsealData<Session>(sealed, sealing()).catch((): Session => ({}));
  if (token) unsealed.set(sealed, token);
  return token;
}

/** Every call of a page needs the token. */
const unsealedOnce = cache(tokenIn);

export async function currentToken(): Promise<string | undefined> {
  return unsealedOnce((await cookies()).get(SESSION_COOKIE)?.value);
}

/** `Secure` exactly when the browser came by https, since a plain-http intranet would otherwise lose the cookie. */
export async function cookieOptions(): Promise<{ path: string; httpOnly: true; sameSite: 'lax'; secure: boolean }> {
  const secure = (await headers()).get(PROTOCOL_HEADER) === 'https';
  return { path: BASE_PATH, httpOnly: true, sameSite: 'lax', secure };
}

export async function startSession(token: string, locale: string | undefined): Promise<void> {
  const jar = await cookies();
  const options = { ...(await cookieOptions()), maxAge: SESSION_LIFETIME / SECOND };
  // A damaged cookie would make iron-session throw while it opens the old session.
  await dropCookie();
  const session = await getIronSession<Session>(jar, {
    ...sealing(),
    cookieName: SESSION_COOKIE,
    cookieOptions: options,
  });
  session.token = token;
  await session.save();
  jar.set(GREETING_COOKIE, '1', { ...options, httpOnly: false });
  if (locale) jar.set(LOCALE_COOKIE, locale, options);
  if (jar.has(SILENCE_COOKIE)) await holdSilentSignOn(MINUTE);
}

export async function endSession(): Promise<void> {
  await dropCookie();
  await holdSilentSignOn(365 * DAY);
}

export async function holdSilentSignOn(duration: number): Promise<void> {
  (await cookies()).set(SILENCE_COOKIE, '1', { ...(await cookieOptions()), maxAge: duration / SECOND });
}

async function dropCookie(): Promise<void> {
  (await cookies()).set(SESSION_COOKIE, '', { ...(await cookieOptions()), maxAge: 0 });
}

export async function keptBrowserToken(): Promise<string> {
  return (await cookies()).get(BROWSER_COOKIE)?.value ?? '';
}

/** This browser's lasting secret. It ties a sign-on to the browser, and spares its owner the waits that others cause. */
export async function browserToken(): Promise<string> {
  const jar = await cookies();
  const kept = await keptBrowserToken();
  const token = /^[\w-]{36}$/.test(kept) ? kept : crypto.randomUUID();
  jar.set(BROWSER_COOKIE, token, { ...(await cookieOptions()), maxAge: (365 * DAY) / SECOND });
  return token;
}
