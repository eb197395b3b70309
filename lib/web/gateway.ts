import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import type { ReadableStream as NodeStream } from 'node:stream/web';
import type { NextRequest } from 'next/server';
import { LOGOUT_PATH, SESSION_HEADER, STARTS_SESSION_HEADER } from '@/lib/domain/wire';
import { messages } from '@/messages';
import { readReply, requestApi, visitorLocale } from './api-transport';
import { failed, kindOfCode, type Failed, type Reply } from './replies';
import { FOREIGN_HEADER } from './request-facts';
import { PRIVATE_HEADERS } from './security-headers';
import { currentToken, endSession } from './session';

const TO_THE_API = ['accept', 'authorization', 'content-type', 'content-length', 'mcp-protocol-version', 'range'];
const TO_THE_BROWSER = [
  'content-type',
  'content-disposition',
  'content-security-policy',
  'accept-ranges',
  'allow',
  'www-authenticate',
  'retry-after',
];
const OF_A_PART = ['content-range', 'content-length'];

/** Offers the API to browsers and programs. It streams both ways and never redirects. */
export async function gateway(request: NextRequest): Promise<Response> {
  const { pathname, search } = request.nextUrl;
  const answer = await forward(request, pathname.replace(/^\/api/, '') + search);
  if ('success' in answer || answer.headers[STARTS_SESSION_HEADER]) return respond(await readReply(answer));
  return relay(answer);
}

export function relay(answer: IncomingMessage): Response {
  const names = [...TO_THE_BROWSER, ...(answer.headers['content-range'] ? OF_A_PART : [])];
  const headers = names.flatMap((name) => (answer.headers[name] ? [[name, answer.headers[name]]] : []));
  return new Response(Readable.toWeb(answer) as ReadableStream, {
    status: answer.statusCode,
    headers: { ...PRIVATE_HEADERS, ...(Object.fromEntries(headers) as Record<string, string>) },
  });
}

/** Passes a request's body on to the API. Another site's request may not write, and never acts as the user. */
export async function forward(request: NextRequest, address: string): Promise<IncomingMessage | Failed> {
  const { method, headers, body } = request;
  const isLogout = address.split('?')[0] === LOGOUT_PATH;
  const isForeign = Boolean(headers.get(FOREIGN_HEADER));
  if (isForeign && (isLogout || !['GET', 'HEAD'].includes(method))) return failed('foreignOrigin');

  const ownToken = headers.get(SESSION_HEADER);
  const token = ownToken || (isForeign ? undefined : await currentToken());
  // The browser is signed out even when the API cannot be reached.
  if (isLogout && !ownToken) await endSession();
  return requestApi({
    ...{ method, address, token },
    headers: Object.fromEntries([...headers].filter(([name]) => TO_THE_API.includes(name))),
    body: body ? Readable.fromWeb(body as NodeStream) : undefined,
    untimed: headers.get('content-type')?.startsWith('multipart/'),
  });
}

export async function wordFailure({ message, code }: Failed): Promise<string> {
  return message || messages[await visitorLocale()].errors[kindOfCode(code)];
}

async function respond(reply: Reply<unknown>): Promise<Response> {
  const { status, ...envelope } = reply;
  const message = reply.success ? reply.message : await wordFailure(reply);
  return Response.json({ ...envelope, message }, { status, headers: PRIVATE_HEADERS });
}
