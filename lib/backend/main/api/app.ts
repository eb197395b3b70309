import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Hono, type Context } from 'hono';
import proxyAddr from 'proxy-addr';
import { serveAssistant, type Relay } from '@/lib/backend/admin/assistants/server';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { detailBeside } from '@/lib/backend/admin/operations/logs/changes';
import { handlers } from '@/lib/backend/main/registry/handlers';
import { forOneRequest } from '@/lib/backend/platform/store/memory/view';
import { contract, type Route } from '@/lib/contract';
import { DEFAULT_LOCALE, LOCALES } from '@/lib/domain/locales';
import { BATCH_PATH, LOCALE_HEADER, ORIGIN_HEADER, REQUEST_ID_HEADER, SESSION_HEADER } from '@/lib/domain/wire';
import type { RequestContext } from '@/lib/backend/access/handler';
import { asFailure, failureReply, toResponse } from '@/lib/backend/platform/http/reply';
import { serveBatch } from './batch';
import { ownRequest, serveCall, type Endpoint } from './serve-call';

type ApiEnv = { Bindings: { incoming?: IncomingMessage } | undefined };

/** The API serves the contract's calls, and some of them again as an assistant's tools. */
export function createApi(services: Services): Hono<ApiEnv> {
  // The web tier says whom it is calling for. Unless it was started with this API, it must be named as a proxy.
  const { WEB_PORT, TRUSTED_PROXIES } = services.settings;
  const isProxy = proxyAddr.compile(WEB_PORT === undefined ? TRUSTED_PROXIES : ['loopback', ...TRUSTED_PROXIES]);

  function contextOf({ req, env }: Context<ApiEnv>): RequestContext {
    const address = (env?.incoming && proxyAddr(env.incoming, isProxy)) ?? '';
    const client = { address, userAgent: (req.header('user-agent') ?? '').slice(0, 400) };
    const locale = LOCALES.find((code) => code === req.header(LOCALE_HEADER)) ?? DEFAULT_LOCALE;
    const log = services.log.child({ requestId: req.header(REQUEST_ID_HEADER)?.slice(0, 64) ?? randomUUID() });
    const origin = (URL.parse(req.header(ORIGIN_HEADER) ?? '') ?? new URL(req.url)).origin;
    const bearer = /^Bearer +(\S+)/i.exec(req.header('authorization') ?? '')?.[1];
    const range = req.header('range');
    const { clock, settings, registry } = services;
    const [db, t] = [forOneRequest(services.db), translatorFor(locale)];
    return { db, clock, settings, log, registry, now: clock.now(), client, origin, bearer, range, locale, t };
  }

  const api = new Hono<ApiEnv>();
  let inFlight = 0;
  /** A quick refusal lets users try again, where an endless queue would time everyone out. */
  function admit<Result>(work: () => Promise<Result>): Promise<Result> | null {
    if (inFlight >= services.settings.MAX_REQUESTS) return null;
    inFlight++;
    return work().finally(() => inFlight--);
  }
  const endpoints = new Map(
    fixedPathsFirst(Object.keys(contract) as Route[]).map((route) => [route, endpointOf(route)]),
  );
  api.post(`/api${BATCH_PATH}`, (hono) => serveBatch(hono.req, contextOf(hono), { endpoints, admit }));
  api.use(async (hono, next) => admit(next) ?? failureReply(new Failure('overloaded'), contextOf(hono).t));
  for (const [route, endpoint] of endpoints) {
    const [method = '', path = ''] = route.split(' ');
    api.on(method, `/api${path.replace(/\{(\w+)\}/g, ':$1')}`, async (hono) => {
      const context = contextOf(hono);
      return toResponse(await serveCall(endpoint, ownRequest(endpoint.call, hono.req, context), context));
    });
  }
  const relay: Relay = async ({ address, headers, ...request }, token) =>
    api.request(`/api${address}`, { ...request, headers: { ...headers, [SESSION_HEADER]: token } });
  api.all('/api/mcp', (hono) => serveAssistant(hono.req.raw, contextOf(hono), relay));
  api.notFound((hono) => failureReply(new Failure('unknownCall'), contextOf(hono).t));
  api.onError((error, hono) => {
    services.log.error({ err: error }, 'request failed');
    return failureReply(asFailure(error), contextOf(hono).t);
  });
  return api;
}

function endpointOf(route: Route): Endpoint {
  const endpoint = { route, call: contract[route], handler: handlers[route] } as Endpoint;
  if (!endpoint.call.logged || route.startsWith('GET')) return endpoint;
  const detail = detailBeside(route);
  return detail ? { ...endpoint, detail: endpointOf(detail) } : endpoint;
}

function fixedPathsFirst(routes: Route[]): Route[] {
  return routes.toSorted((a, b) => a.split('{').length - b.split('{').length);
}
