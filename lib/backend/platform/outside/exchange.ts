import { constants } from 'node:crypto';
import { EnvHttpProxyAgent, fetch, type Dispatcher, type Response } from 'undici';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { SECOND } from '@/lib/domain/time';
import packageJson from '@/package.json';
import { FetchFault, networkFault } from './fault';
import { bareHost, checkTarget, guardedLookup } from './guard';
import type { OutsideReply, OutsideRequest } from './request';

/** The name that a robots.txt addresses us by. */
export const ROBOT_NAME = 'tender-workbench';

const HEADERS = {
  'user-agent': `${ROBOT_NAME}/${packageJson.version} (collects public tender notices)`,
  'accept-language': 'zh-CN',
};

export interface Limits {
  /** Counted after decompression. */
  maxBytes: number;
  /** For the whole reply, however slowly it drips. */
  timeoutMs: number;
  signal?: AbortSignal;
}

/** An intranet that sets only HTTPS_PROXY has no other way out for plain http either. */
function proxyFor({ HTTPS_PROXY, HTTP_PROXY }: Settings, url: URL): string {
  if (/^(?:localhost|127(?:\.\d+){3}|::1)$/.test(bareHost(url))) return '';
  return (url.protocol === 'https:' ? (HTTPS_PROXY ?? HTTP_PROXY) : (HTTP_PROXY ?? HTTPS_PROXY)) ?? '';
}

function dispatcherFor(settings: Settings, url: URL, legacyTls = false): Dispatcher {
  const proxy = proxyFor(settings, url);
  return new EnvHttpProxyAgent({
    httpProxy: proxy,
    httpsProxy: proxy,
    noProxy: settings.NO_PROXY ?? '',
    // Proxies commonly refuse a tunnel to port 80.
    proxyTunnel: false,
    connect: {
      lookup: guardedLookup(settings, url),
      ...(legacyTls && { secureOptions: constants.SSL_OP_LEGACY_SERVER_CONNECT }),
    },
  });
}

async function readBody(response: Response, maxBytes: number): Promise<Buffer> {
  const tooLarge = new FetchFault('tooLarge', Math.round(maxBytes / MEGABYTE));
  if (Number(response.headers.get('content-length')) > maxBytes) throw tooLarge;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** One guarded request and its whole reply. A redirect is returned, not followed. */
export async function exchange(settings: Settings, request: OutsideRequest, limits: Limits): Promise<OutsideReply> {
  const url = new URL(request.url);
  await checkTarget(settings, url, proxyFor(settings, url) !== '');
  const dispatcher = dispatcherFor(settings, url, request.legacyTls);
  const deadline = AbortSignal.timeout(limits.timeoutMs);
  try {
    const response = await fetch(url, {
      method: request.method,
      headers: { ...request.headers, ...HEADERS },
      body: request.body,
      redirect: 'manual',
      signal: limits.signal ? AbortSignal.any([deadline, limits.signal]) : deadline,
      dispatcher,
    });
    const body = await readBody(response, limits.maxBytes);
    return { url: url.href, status: response.status, headers: Object.fromEntries(response.headers), body };
  } catch (error) {
    limits.signal?.throwIfAborted();
    throw deadline.aborted ? new FetchFault('timedOut', limits.timeoutMs / SECOND) : networkFault(error, url);
  } finally {
    await dispatcher.destroy();
  }
}

/** Calls a service whose host the operator's own setting names, so it may be a relay on the intranet. */
export async function askService(settings: Settings, request: OutsideRequest, limits: Limits): Promise<unknown> {
  const { body } = await exchange({ ...settings, ALLOWED_NETWORKS: [new URL(request.url).host] }, request, limits);
  return JSON.parse(new TextDecoder().decode(body));
}
