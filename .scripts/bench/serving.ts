import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { SMALL_HEAP } from '@/lib/backend/main/cli/supervisor';
import { secretOf } from '@/lib/backend/platform/core/data-folder';
import { compiledFile, PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import type { Ready } from '@/lib/contract/process-link';
import { ms, report, shown } from './support/figures';
import { cpuMilliseconds, readPage, whileServing } from './support/served';
import { corpusStore, MEDIUM, type Store } from './support/stores';
import { usualNotices } from './support/usual-pages';

const SECONDS = 15;
/** V8 needs this many pages to compile what is hot. */
const WARM_UP = 500;
const AT_ONCE = 8;

// It lies inside the project, so that it finds the project's packages and sources.
const FOLDER = path.join(PACKAGE_ROOT, '.bench/empty-app');

const EMPTY_APP = {
  'app/layout.tsx': 'export default function Layout({ children }) { return <html><body>{children}</body></html>; }',
  'app/bidsDetails/[id]/page.tsx':
    "export const dynamic = 'force-dynamic'; export default function Page() { return null; }",
  'tsconfig.json': JSON.stringify({ compilerOptions: { paths: { '@/*': ['../../*'] } } }),
  'next.config.js': `module.exports = ${JSON.stringify({ basePath: '/workbench', typescript: { ignoreBuildErrors: true }, turbopack: { root: PACKAGE_ROOT } })}`,
};

function buildEmptyApp(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  for (const [name, content] of Object.entries(EMPTY_APP)) {
    mkdirSync(path.dirname(path.join(FOLDER, name)), { recursive: true });
    writeFileSync(path.join(FOLDER, name), content);
  }
  cpSync(path.join(PACKAGE_ROOT, 'middleware.ts'), path.join(FOLDER, 'middleware.ts'));
  execFileSync('next', ['build'], { cwd: FOLDER, stdio: ['ignore', 'ignore', 'inherit'] });
}

/** Opens the addresses in turn, and tells what a page cost each process. */
async function pagesASecond(addresses: string[], cookie: string, pids: Record<string, number>): Promise<number> {
  const serveWhile = async (goesOn: (served: number) => boolean): Promise<number> => {
    let served = 0;
    const visitor = async (): Promise<void> => {
      while (goesOn(served)) await readPage(addresses[served++ % addresses.length] ?? '', cookie);
    };
    await Promise.all(Array.from({ length: AT_ONCE }, visitor));
    return served;
  };
  await serveWhile((served) => served < WARM_UP);
  const before = Object.entries(pids).map(([name, pid]) => ({ name, pid, spent: cpuMilliseconds(pid) }));
  const start = performance.now();
  const served = await serveWhile(() => performance.now() < start + SECONDS * 1000);
  const rate = served / ((performance.now() - start) / 1000);
  for (const { name, pid, spent } of before) {
    const resident = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
    console.log(`${name}: ${ms((cpuMilliseconds(pid) - spent) / served)} of CPU a page, RSS ${shown(resident)} MB`);
  }
  return rate;
}

async function emptyPagesASecond(store: Store, path: string, cookie: string): Promise<number> {
  const SESSION_SECRET = secretOf(parseSettings(store), 'SESSION_SECRET');
  const settings = { WORKBENCH_ROOT: FOLDER, HOST: '127.0.0.1', PORT: '0', SESSION_SECRET };
  const env = { ...process.env, NODE_ENV: 'production' as const, ...settings };
  const child = fork(compiledFile('web'), { env, execArgv: [SMALL_HEAP] });
  const [{ port }] = (await once(child, 'message')) as [Ready];
  const address = `http://127.0.0.1:${port}/workbench${path}`;
  return pagesASecond([address], cookie, { 'The empty app': child.pid ?? 0 }).finally(() => child.kill());
}

export async function run(): Promise<void> {
  const store = await corpusStore(MEDIUM);
  buildEmptyApp();
  await whileServing(store, 'sales', async ({ url, user, cookie, pidOf }) => {
    const paths = await usualNotices(user);
    const addresses = paths.map((path) => url + path);
    const ours = await pagesASecond(addresses, cookie, { Web: pidOf('web'), API: pidOf('api') });
    const empty = await emptyPagesASecond(store, paths[0] ?? '', cookie);
    report(`Notice pages a second: ${shown(ours)}, an empty page ${shown(empty)}`, ours / empty, { atLeast: 0.2 });
  });
}
