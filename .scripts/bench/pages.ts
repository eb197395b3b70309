import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { chromium, type Browser, type Page } from '@playwright/test';
import { findBrowser } from '@/.scripts/lib/browser.mjs';
import { median, ms, report, shown } from './support/figures';
import { whileServing, type Served } from './support/served';
import { corpusStore, IS_SHORT, MEDIUM } from './support/stores';
import { headline } from './support/table';
import { usualPages } from './support/usual-pages';

const SLOW_LINE = { offline: false, latency: 400, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const ROUNDS = IS_SHORT ? 1 : 3;
const CONTENT = { list: 'main tr[data-id] a', notice: 'main dl dd' };

// Element Timing tells when the browser painted an element, which is marked as the parser makes it.
const WATCH = (selector: string): string => `
  window.seen = { paintedAt: 0, shift: 0 };
  new MutationObserver(() => {
    const first = document.querySelector('${selector}');
    for (let at = first; at; at = at.parentElement) at.setAttribute('elementtiming', 'content');
    for (const inner of first?.querySelectorAll('*') ?? []) inner.setAttribute('elementtiming', 'content');
  }).observe(document, { childList: true, subtree: true });
  const watch = (type, take) => new PerformanceObserver((list) => list.getEntries().forEach(take)).observe({ type, buffered: true });
  watch('element', (entry) => (document.documentElement.dataset.painted = seen.paintedAt ||= entry.renderTime));
  watch('layout-shift', (entry) => (seen.shift += entry.value));`;

interface Visit {
  paintedAt: number;
  shift: number;
  htmlBytes: number;
  scriptBytes: number;
}

const FIGURES = `({
  htmlBytes: performance.getEntriesByType('navigation')[0].encodedBodySize,
  scriptBytes: performance.getEntriesByType('resource').filter((one) => one.name.includes('.js') && one.transferSize > 0)
    .reduce((sum, one) => sum + one.encodedBodySize, 0),
  ...seen })`;

/** Lends a signed-in phone with an empty cache, on the slow line. */
async function onPhone<Result>(
  browser: Browser,
  { url, cookie }: Served,
  selector: string,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
  const pairs = [...cookie.matchAll(/(\w+)=([^;]+)/g)];
  await context.addCookies(pairs.map(([, name = '', value = '']) => ({ name, value, url })));
  await context.addInitScript(WATCH(selector));
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', SLOW_LINE);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return work(page).finally(() => context.close());
}

/** Waits until the script has run too, since that may still move things. */
async function visit(page: Page, address: string): Promise<Visit> {
  await page.goto(address, { timeout: 60_000 });
  await page.waitForSelector('html[data-painted]:is(:not(:has(script)), :has(body[data-script]))');
  await page.waitForLoadState('networkidle');
  return page.evaluate<Visit>(FIGURES);
}

/** The page's own markup and styles, with no script, as one gzipped file. */
async function serveStatic(html: string): Promise<{ address: string; close(): void }> {
  const body = gzipSync(html.replace(/<script\b.*?<\/script>|<link rel="preload"[^>]*>/gs, ''));
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-encoding': 'gzip' };
  const server = createServer(({ url }, reply) =>
    url === '/' ? reply.writeHead(200, headers).end(body) : reply.writeHead(404).end(),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close: () => server.close() };
}

async function compare(browser: Browser, served: Served): Promise<void> {
  const paths = await usualPages(served);
  const script = { list: NaN, notice: NaN };
  for (const name of ['list', 'notice'] as const) {
    const still = await serveStatic(await served.open(paths[name]));
    const [ours, plain]: [Visit[], Visit[]] = [[], []];
    const address = served.url + paths[name];
    let scriptBytesAgain = NaN;
    for (let round = 0; round < ROUNDS; round++) {
      await onPhone(browser, served, CONTENT[name], async (page) => {
        ours.push(await visit(page, address));
        if (round > 0) return;
        await page.goto('about:blank');
        scriptBytesAgain = (await visit(page, address)).scriptBytes;
      });
      plain.push(await onPhone(browser, served, CONTENT[name], (page) => visit(page, still.address)));
    }
    still.close();
    const [own, other] = [ours, plain].map((visits) => median(visits.map(({ paintedAt }) => paintedAt))) as [
      number,
      number,
    ];
    const most = (figure: keyof Visit): number => Math.max(...ours.map((one) => one[figure]));
    report(`${name}: painted at ${ms(own)}, a static file at ${ms(other)}`, own / other, { atMost: 1.5 });
    report(`${name}: layout shift`, most('shift'), { atMost: 0.05 });
    report(`${name}: KB of gzipped HTML`, most('htmlBytes') / 1000, { atMost: 40 });
    report(`${name}: bytes of script on a second visit`, scriptBytesAgain, { atMost: 0 });
    script[name] = most('scriptBytes') / 1000;
  }
  const { list, notice } = script;
  headline('script', Math.max(list, notice), `list ${shown(list)}, notice ${shown(notice)}`);
}

export async function run(): Promise<void> {
  const store = await corpusStore(MEDIUM);
  const browser = await chromium.launch({
    executablePath: findBrowser(),
    args: ['--no-proxy-server', '--disable-gpu'],
  });
  await whileServing(store, 'sales', (served) => compare(browser, served)).finally(() => browser.close());
}
