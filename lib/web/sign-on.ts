import { cookies, headers } from 'next/headers';
import type { NextRequest } from 'next/server';
import type { SignInOptions } from '@/lib/contract/session';
import { FAILURES } from '@/lib/domain/failures';
import { toQuery } from '@/lib/domain/route';
import { CALLBACK_PAGE, chatAppOf } from '@/lib/domain/sign-on';
import { MINUTE } from '@/lib/domain/time';
import { BASE_PATH } from '@/lib/domain/wire';
import { messages } from '@/messages';
import { HOME, withinWorkbench } from './addresses';
import { call, send } from './api';
import { visitorLocale } from './api-transport';
import { leaveFlash } from './flash';
import { wordFailure } from './gateway';
import { FOREIGN_HEADER, PROTOCOL_HEADER } from './request-facts';
import { PRIVATE_HEADERS } from './security-headers';
import { browserToken, holdSilentSignOn, SILENCE_COOKIE } from './session';

// Both steps set cookies, which a page cannot do.

/** Sends the browser, or the frame in the login dialog, to the provider. DingTalk's bridge is told the state instead. */
export async function beginSignOn(request: NextRequest): Promise<Response> {
  const {
    provider,
    redirect = HOME,
    anchor = '',
    framed,
    own,
    bridge,
  } = Object.fromEntries(request.nextUrl.searchParams);
  const next = withinWorkbench(redirect.includes('#') ? redirect : redirect + anchor);
  const callback = browserOrigin(request) + BASE_PATH + CALLBACK_PAGE;
  // Whatever brings the browser back to the sign-in page, it must not be sent round again.
  if (!framed) await holdSilentSignOn(MINUTE);
  const reply = await send('POST /web/signOn/start', {
    provider,
    browserToken: await browserToken(),
    callback,
    next,
    own,
  });
  if (!reply.success) {
    if (!framed && !bridge) return turnBack(await wordFailure(reply), next, !!own);
    const plain = { ...PRIVATE_HEADERS, 'content-type': 'text/plain; charset=utf-8' };
    return new Response(await wordFailure(reply), { status: reply.status, headers: plain });
  }
  if (bridge) return Response.json(reply.data, { headers: PRIVATE_HEADERS });
  const page = new URL(reply.data.url);
  if (framed) page.search += '&login_type=jssdk&self_redirect=false';
  return goTo(page.href);
}

/** Spends the code that the provider sent back, and leaves it out of the address that follows. */
export async function finishSignOn(request: NextRequest): Promise<Response> {
  const {
    authCode,
    code = authCode,
    state = '',
    iss,
    bridge,
    error,
  } = Object.fromEntries(request.nextUrl.searchParams);
  const key = { state, browserToken: await browserToken() };
  const attempt = await send('POST /web/signOn/attempt', key);
  if (!attempt.success) return turnBack(await wordFailure(attempt), HOME, false);
  const { own } = attempt.data;
  const next = withinWorkbench(attempt.data.next);
  if (!code) {
    const { problems } = messages[await visitorLocale()].signOn;
    return turnBack(!error || error === 'access_denied' ? problems.declined : problems.notAllowed, next, own);
  }
  const returned = { ...key, code, iss, bridge };
  const reply = await (own
    ? send('POST /account/bindings', returned)
    : send('POST /web/login', { type: 'signOn', ...returned }));
  if (reply.success) return goTo(BASE_PATH + next);
  if (reply.code !== FAILURES.identityUnbound.code) return turnBack(await wordFailure(reply), next, own);
  return goTo(BASE_PATH + CALLBACK_PAGE + toQuery({ bind: state }));
}

/** The provider whose own browser this is, if it may sign a visitor on without a tap. */
export async function silentProvider(options?: SignInOptions): Promise<SignInOptions['signOn'][number] | undefined> {
  const app = chatAppOf((await headers()).get('user-agent') ?? '');
  if (!app || (await cookies()).has(SILENCE_COOKIE)) return undefined;
  return (options ?? (await call('GET /web/loginOptions'))).signOn.find(({ provider }) => provider === app);
}

async function turnBack(text: string, next: string, own: boolean): Promise<Response> {
  await leaveFlash({ severity: 'error', text });
  return goTo(BASE_PATH + (own ? next : `/login${toQuery({ redirect: next, tab: 'phone' })}`));
}

function goTo(location: string): Response {
  return new Response(null, { status: 303, headers: { ...PRIVATE_HEADERS, location } });
}

/** A proxy may rewrite `Host`, so the page that the browser came from says it best. */
function browserOrigin({ headers }: NextRequest): string {
  const cameFrom = headers.get(FOREIGN_HEADER) ? null : URL.parse(headers.get('referer') ?? '');
  const stated = cameFrom ?? URL.parse(process.env.PUBLIC_URL ?? '');
  return stated?.origin ?? `${headers.get(PROTOCOL_HEADER)}://${headers.get('host')}`;
}
