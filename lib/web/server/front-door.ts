import { randomBytes, randomUUID } from 'node:crypto';
import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import proxyAddr from 'proxy-addr';
import { OWNERSHIP_FILE } from '@/lib/domain/sign-on';
import { BASE_PATH, PROXY_HEADER, REQUEST_ID_HEADER } from '@/lib/domain/wire';
import {
  CLIENT_ADDRESS_HEADER,
  FOREIGN_HEADER,
  openDocuments,
  PAGE_ADDRESS_HEADER,
  PROTOCOL_HEADER,
} from '@/lib/web/request-facts';
import { contentSecurityPolicy, NONCE_HEADER, PRIVATE_HEADERS } from '@/lib/web/security-headers';
import { withReadablePath } from './cut-address';
import { isForeign, protocolOf } from './origin';
import { compressWhole } from './whole-page';

export interface FrontDoorSettings {
  trustedProxies: string[];
  publicUrl: URL | null;
}

const UNDER_BASE_PATH = new RegExp(`^${BASE_PATH}(?:[/?]|$)`);
const NO_PAGE = new RegExp(`^${BASE_PATH}/(?:api/|_next/|icon\\.svg(?:\\?|$))`);

/** Stands before Next.js, which cannot see the socket, and settles who is asking and how. */
export function frontDoor({ trustedProxies, publicUrl }: FrontDoorSettings, next: RequestListener): RequestListener {
  const isProxy = proxyAddr.compile(trustedProxies);
  return (request, response) => {
    const atRoot = request.url?.slice(1) ?? '';
    if (OWNERSHIP_FILE.test(atRoot)) request.url = `${BASE_PATH}/api/web/signOn/ownership/${atRoot}`;
    const { headers, socket, url = '' } = request;
    if (!UNDER_BASE_PATH.test(url)) return void response.writeHead(307, { location: `${BASE_PATH}/index` }).end();
    const readable = withReadablePath(url);
    if (readable !== url && !url.startsWith(`${BASE_PATH}/api/`)) {
      return void response.writeHead(307, { location: readable }).end();
    }

    const fromNamedProxy = isProxy(socket.remoteAddress ?? '', 0);
    const arrival = { headers, localPort: socket.localPort ?? 0, fromNamedProxy, publicUrl };
    const foreign = isForeign(arrival);
    const requestId = randomUUID();
    response.setHeader(REQUEST_ID_HEADER, requestId);
    if (url === `${BASE_PATH}/api/health`) {
      response.setHeader(PROXY_HEADER, !headers[CLIENT_ADDRESS_HEADER] ? 'none' : fromNamedProxy ? 'named' : 'unnamed');
    }
    Object.assign(headers, {
      [CLIENT_ADDRESS_HEADER]: proxyAddr(request, isProxy) ?? '',
      [PROTOCOL_HEADER]: protocolOf(arrival),
      [FOREIGN_HEADER]: foreign ? '1' : '',
      [REQUEST_ID_HEADER]: requestId,
      [PAGE_ADDRESS_HEADER]: pageAddressOf(url),
      // Next.js has an origin check of its own, which knows nothing of our proxies. Ours has been made by now.
      'x-forwarded-host': (!foreign && URL.parse(headers.origin ?? '')?.host) || headers.host || '',
      'x-forwarded-proto': 'http',
    });
    if (!NO_PAGE.test(url)) preparePage(request, response);
    mendHead(request, response, requestId);
    next(request, response);
  };
}

function preparePage(request: IncomingMessage, response: ServerResponse): void {
  const nonce = randomBytes(18).toString('base64');
  const policy = contentSecurityPolicy(nonce);
  // Next.js takes the nonce for its own scripts from the policy on the request.
  request.headers['content-security-policy'] = policy;
  request.headers[NONCE_HEADER] = nonce;
  response.setHeader('content-security-policy', policy);
  for (const [name, value] of Object.entries(PRIVATE_HEADERS)) response.setHeader(name, value);
  compressWhole(request, response);
}

function pageAddressOf(url: string): string {
  const address = url.slice(BASE_PATH.length).replace(/[?&]_rsc(=[^&]*)?$/, '');
  return address.startsWith('/') ? address : `/${address}`;
}

/** Applies the page's status, and keeps a redirect under the base path, which a form sent without script loses. */
function mendHead(request: IncomingMessage, response: ServerResponse, requestId: string): void {
  if (!request.headers.rsc && !request.headers['next-action']) openDocuments().set(requestId, { markup: [] });
  const writeHead = response.writeHead.bind(response) as (...args: unknown[]) => ServerResponse;
  response.writeHead = (status: number, ...rest: unknown[]) => {
    const location = response.getHeader('location')?.toString();
    if (location?.startsWith('/') && !UNDER_BASE_PATH.test(location))
      response.setHeader('location', BASE_PATH + location);
    return writeHead((status === 200 && openDocuments().get(requestId)?.status) || status, ...rest);
  };
  response.once('close', () => openDocuments().delete(requestId));
}
