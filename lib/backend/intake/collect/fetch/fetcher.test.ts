import dns from 'node:dns';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { parseSettings, type Environment } from '@/lib/backend/platform/core/settings';
import type { Postponed } from '@/lib/backend/platform/jobs/job';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { DAY, MINUTE, SECOND } from '@/lib/domain/time';
import { fetchPolitely, type FetchOptions } from './fetcher';
import { mayReach } from '@/lib/backend/platform/outside/guard';
import { takeTurn } from './pace';

let workbench: TestWorkbench;
const servers: Server[] = [];

async function serve(answer: RequestListener, robots = { status: 404, rules: '' }) {
  const asked: string[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url!);
    if (request.url!.endsWith('/robots.txt')) response.writeHead(robots.status).end(robots.rules);
    else answer(request, response);
  });
  servers.push(server);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  return { port, host: `127.0.0.1:${port}`, url: `http://127.0.0.1:${port}`, asked };
}

const fine: RequestListener = (_request, response) => response.end('fine');
const redirectTo =
  (location: string): RequestListener =>
  (_request, response) =>
    response.writeHead(302, { location }).end();

async function get(
  url: string,
  environment: Environment = { ALLOWED_NETWORKS: '127.0.0.0/8' },
  options: Partial<FetchOptions> = {},
) {
  const services = { ...workbench, settings: parseSettings(environment) };
  const reply = await fetchPolitely(services, { url }, { pace: { intervalMs: 0 }, ...options });
  return Buffer.from(reply.body).toString();
}

/** Every name has this address, and no resolver is asked. */
const resolveTo = (address: string | null) =>
  jest.spyOn(dns.promises, 'lookup').mockImplementation((async () => {
    if (address) return [{ address, family: 4 }];
    throw Object.assign(new Error('not found'), { code: 'ENOTFOUND' });
  }) as never);

describe('the fetcher', () => {
  beforeAll(async () => (workbench = await openTestWorkbench()));
  afterAll(() => workbench.close());
  afterEach(() => {
    jest.restoreAllMocks();
    for (const server of servers.splice(0)) server.close().closeAllConnections();
    workbench.clock.time += 2 * DAY;
  });

  it('names itself', async () => {
    const site = await serve((request, response) => response.end(request.headers['user-agent']));
    expect(await get(site.url)).toMatch(/^tender-workbench\/\d/);
  });

  it('obeys robots.txt, also after a redirect, and reads it once a day', async () => {
    const rules = 'User-agent: tender-workbench\nDisallow: /closed\n\nUser-agent: *\nDisallow:';
    const site = await serve(redirectTo('/closed/b'), { status: 200, rules });
    await expect(get(`${site.url}/closed/a`)).rejects.toMatchObject({ kind: 'robots' });
    await expect(get(`${site.url}/open`)).rejects.toMatchObject({ kind: 'robots' });
    expect(site.asked).toEqual(['/robots.txt', '/open']);
  });

  it('fetches nothing while robots.txt fails', async () => {
    const site = await serve(fine, { status: 502, rules: '' });
    await expect(get(site.url)).rejects.toMatchObject({ kind: 'robotsUnreadable' });
  });

  it('keeps to Crawl-delay', async () => {
    const site = await serve(fine, { status: 200, rules: 'User-agent: *\nCrawl-delay: 20' });
    await get(site.url);
    await expect(get(site.url)).rejects.toMatchObject({ until: workbench.clock.time + 20 * SECOND });
  });

  it.each([
    [503, { 'retry-after': '120' }, 2 * MINUTE],
    [429, { 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT', date: 'Wed, 21 Oct 2015 07:25:00 GMT' }, 3 * MINUTE],
    [429, {}, MINUTE],
  ])('leaves a host alone after %i %j', async (status, headers, wait) => {
    const site = await serve((_request, response) => response.writeHead(status, headers).end());
    await get(site.url);
    await expect(get(site.url)).rejects.toMatchObject({ until: workbench.clock.time + wait });
  });

  it.each<[string, string, RequestListener]>([
    ['a reply that drips', 'timedOut', (_request, response) => response.write('…')],
    ['a reply that never ends', 'tooLarge', (_request, response) => response.write(Buffer.alloc(200_000))],
    [
      'a small reply that unpacks large',
      'tooLarge',
      (_request, response) =>
        response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(200_000))),
    ],
    ['a redirect loop', 'redirects', redirectTo('/again')],
    ['a redirect to no web address', 'badAddress', redirectTo('mailto:nobody@portal.test')],
    ['a dropped connection', 'unreachable', (request) => request.socket.destroy()],
  ])('gives up on %s', async (_name, kind, answer) => {
    const site = await serve(answer);
    const timeoutMs = kind === 'timedOut' ? 100 : 10_000;
    await expect(get(site.url, undefined, { maxBytes: 100_000, timeoutMs })).rejects.toMatchObject({ kind });
  });

  it('reaches a private address only where it is allowed: typed, by name, or after a redirect', async () => {
    const inner = await serve(fine);
    const outer = await serve(redirectTo(inner.url));
    resolveTo('127.0.0.1');
    for (const url of [inner.url, `http://portal.test:${inner.port}`, outer.url]) {
      await expect(get(url, { ALLOWED_NETWORKS: outer.host })).rejects.toMatchObject({ kind: 'privateNetwork' });
    }
    expect(inner.asked).toEqual([]);
    expect(await get(`http://portal.test:${inner.port}`, { ALLOWED_NETWORKS: 'portal.test' })).toBe('fine');
  });

  it('goes through HTTPS_PROXY, which may resolve names that we cannot', async () => {
    const proxy = await serve(fine);
    resolveTo(null);
    expect(await get('http://portal.test/list', { https_proxy: proxy.host })).toBe('fine');
    expect(proxy.asked).toEqual(['http://portal.test/robots.txt', 'http://portal.test/list']);
    servers[0].on('connect', (request, socket) => {
      proxy.asked.push(`CONNECT ${request.url}`);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    });
    await expect(get('https://portal.test/', { HTTPS_PROXY: proxy.url })).rejects.toMatchObject({
      kind: 'unreachable',
    });
    expect(proxy.asked.at(-1)).toBe('CONNECT portal.test:443');
  });

  it('asks a proxy for no private host, and passes it by for NO_PROXY', async () => {
    const [proxy, site] = [await serve(fine), await serve(fine)];
    resolveTo('127.0.0.1');
    const url = `http://portal.test:${site.port}`;
    await expect(get(url, { HTTPS_PROXY: proxy.url })).rejects.toMatchObject({ kind: 'privateNetwork' });
    expect(await get(url, { HTTPS_PROXY: proxy.url, NO_PROXY: '.test', ALLOWED_NETWORKS: '127.0.0.1' })).toBe('fine');
    expect(proxy.asked).toEqual([]);
  });
});

it.each([
  ['1.2.3.4', true],
  ['10.1.2.3', true],
  ['::ffff:10.1.2.3', true],
  ['10.2.0.1', false],
  ['192.168.0.9', false],
  ['169.254.0.9', false],
  ['100.64.0.9', false],
  ['0.0.0.0', false],
  ['::1', false],
  ['::ffff:127.0.0.1', false],
  ['fd00::9', false],
])('with 10.1.0.0/16 allowed, %s may be reached: %s', (address, allowed) => {
  const settings = parseSettings({ ALLOWED_NETWORKS: '10.1.0.0/16' });
  expect(mayReach(settings, new URL('http://portal.test'), address)).toBe(allowed);
});

describeOnBothDatabases("a host's pace", (dialect) => {
  it('gives each turn to one of the workers that ask, and a rest after every so many', async () => {
    const services = await openTestWorkbench(dialect);
    const pace = { intervalMs: 9 * SECOND, rest: { after: 2, ms: 4 * MINUTE } };
    const ask = () =>
      takeTurn(services, 'portal.test', pace, 0).then(
        () => 0,
        (error: Postponed) => error.until - services.clock.time,
      );
    expect((await Promise.all([ask(), ask(), ask()])).sort()).toEqual([0, 9 * SECOND, 9 * SECOND]);
    services.clock.time += 9 * SECOND;
    expect([await ask(), await ask()]).toEqual([0, 4 * MINUTE]);
    await services.close();
  });
});
