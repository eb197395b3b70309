import http, { type ClientRequest, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import https from 'node:https';
import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { cookies, headers } from 'next/headers';
import { DEFAULT_LOCALE, LOCALES, type Locale } from '@/lib/domain/locales';
import {
  BROWSER_BOUND_PATHS,
  BROWSER_HEADER,
  LOCALE_HEADER,
  ORIGIN_HEADER,
  REQUEST_ID_HEADER,
  REQUEST_TIMEOUT,
  SESSION_HEADER,
  STARTS_SESSION_HEADER,
} from '@/lib/domain/wire';
import { failed, parseReply, type Failed, type Reply } from './replies';
import { FOREIGN_HEADER, PROTOCOL_HEADER, CLIENT_ADDRESS_HEADER } from './request-facts';
import { browserToken, LOCALE_COOKIE, startSession } from './session';

export interface ApiRequest {
  method: string;
  /** The path and query, without `/api`. */
  address: string;
  token: string | undefined;
  headers?: OutgoingHttpHeaders;
  body?: string | Readable;
  /** An upload may take as long as it needs. */
  untimed?: boolean;
}

export async function visitorLocale(): Promise<Locale> {
  const chosen = (await cookies()).get(LOCALE_COOKIE)?.value;
  return LOCALES.find((locale) => locale === chosen) ?? DEFAULT_LOCALE;
}

/** Sends a request to the API for the browser behind this request. It uses `node:http`, as fetch would buffer an upload. */
export async function requestApi(request: ApiRequest): Promise<IncomingMessage | Failed> {
  const { method, address, token, body, untimed } = request;
  const browser = await headers();
  const url = new URL(`${process.env.API_BASE_URL}/api${address}`);
  const outgoing = (url.protocol === 'https:' ? https : http).request(url, {
    method,
    headers: {
      ...request.headers,
      ...(token && { [SESSION_HEADER]: token }),
      ...(BROWSER_BOUND_PATHS.includes(address) && { [BROWSER_HEADER]: await browserToken() }),
      [LOCALE_HEADER]: await visitorLocale(),
      [CLIENT_ADDRESS_HEADER]: browser.get(CLIENT_ADDRESS_HEADER) ?? '',
      [REQUEST_ID_HEADER]: browser.get(REQUEST_ID_HEADER) ?? '',
      [ORIGIN_HEADER]: originOf(browser),
      'user-agent': browser.get('user-agent') ?? '',
    },
  });
  let timer: NodeJS.Timeout | undefined;
  const answer = new Promise<IncomingMessage | Failed>((resolve) => {
    outgoing.on('response', resolve).on('error', () => resolve(failed('apiDown')));
    if (untimed) return;
    timer = setTimeout(() => {
      resolve(failed('timedOut'));
      outgoing.destroy();
    }, REQUEST_TIMEOUT);
  });
  if (typeof body === 'object') sendBody(body, outgoing);
  else outgoing.end(body);
  return answer.finally(() => clearTimeout(timer));
}

/** Reads the API's answer. A new session's token goes into the cookie, and no further. */
export async function readReply<Data>(answer: IncomingMessage | Failed): Promise<Reply<Data>> {
  if ('success' in answer) return answer;
  const chunks: Buffer[] = [];
  answer.on('data', (chunk: Buffer) => chunks.push(chunk));
  if (await finished(answer).catch(() => true)) return failed('apiDown');
  const reply = parseReply<Data>(answer.statusCode ?? 500, Buffer.concat(chunks).toString());
  if (!reply.success || !answer.headers[STARTS_SESSION_HEADER]) return reply;
  const { token, ...data } = reply.data as { token?: string | null; locale?: string };
  if (token) await startSession(token, data.locale);
  return { ...reply, data: data as Data };
}

/** The API may refuse an upload before its end. The rest is read and dropped, or it would block the client's next request. */
function sendBody(body: Readable, outgoing: ClientRequest): void {
  function dropRest(): void {
    if (outgoing.writableEnded) return;
    body.unpipe(outgoing).resume();
    outgoing.destroy();
  }
  outgoing.once('close', dropRest).once('response', (answer) => answer.once('close', dropRest));
  body.on('error', () => outgoing.destroy()).pipe(outgoing);
}

/** A proxy may have changed the host or dropped its port, so the browser's own word comes first. */
export function originOf(browser: Headers): string {
  const own = browser.get(FOREIGN_HEADER) ? null : URL.parse(browser.get('origin') ?? browser.get('referer') ?? '');
  return own?.origin ?? `${browser.get(PROTOCOL_HEADER) ?? 'http'}://${browser.get('host')}`;
}
