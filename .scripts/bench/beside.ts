import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gunzipSync } from 'node:zlib';
import { ADMINISTRATOR, startWorkbench } from '@/e2e/support/workbench';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { sharedPath } from '@/lib/backend/testing/real-data';
import type { Input, Output } from '@/lib/contract';
import { toRequest } from '@/lib/domain/route';
import { median, ms, report, shown } from './support/figures';
import { SEARCH } from './support/queries';
import { childOf, cookieOf, cpuMilliseconds, readPage } from './support/served';

const FILES = ['operators', 'ccgp', 'ningbo'];
/** The newest of these notices are then a few days old, so the home page has something to rank. */
const NOW = '2026-08-22 09:00';
const WORDS = ['服务器', '运维服务', '云', '专线', '采购'];
const WARM_UP = 30;
const ROUNDS = 4;
const A_ROUND = 10;

/** How many times as fast as the other build this one should be. */
const TARGETS = { import: 2, page: 2.5 };

interface Build {
  /** Gives the command's processor time. */
  command(...args: string[]): Promise<number>;
  start(): Promise<Running>;
}

interface Running {
  search(query: Input<typeof SEARCH>): Promise<Output<typeof SEARCH>>;
  open(address: string): Promise<unknown>;
  /** Processor time so far. */
  spent(): Tiers;
  stop(): Promise<void>;
}

type Tiers = Record<'web' | 'api', number>;
type Work = (running: Running, turn: number) => Promise<unknown>;

function buildAt(root: string, data: string): Build {
  const file = path.resolve(root, '.scripts/workbench.cjs');
  const settings = { WORKBENCH_DATA: data, WORKBENCH_NOW: NOW, DATABASE_URL: '' };
  return {
    async command(...args) {
      const before = cpuMilliseconds(process.pid, 'children');
      await promisify(execFile)(process.execPath, [file, ...args], { env: { ...process.env, ...settings } });
      return cpuMilliseconds(process.pid, 'children') - before;
    },
    async start() {
      const { url, pid, stop } = await startWorkbench(settings, [], undefined, file);
      const cookie = await cookieOf(url, ADMINISTRATOR);
      const [web, api] = [childOf(pid, 'web'), childOf(pid, 'api')];
      await untilIdle(childOf(pid, 'worker'));
      return {
        async search(query) {
          const { address, headers, ...request } = toRequest(SEARCH, query);
          const reply = await fetch(`${url}/api${address}`, { ...request, headers: { ...headers, cookie } });
          if (!reply.ok) throw new Error(`The search answered ${reply.status}`);
          return ((await reply.json()) as { data: Output<typeof SEARCH> }).data;
        },
        open: (address) => readPage(url + address, cookie),
        spent: () => ({ web: cpuMilliseconds(web), api: cpuMilliseconds(api) }),
        stop,
      };
    },
  };
}

/** The worker makes the forecasts that the pages show. */
async function untilIdle(pid: number): Promise<void> {
  for (let before = 0; cpuMilliseconds(pid) - before > 50; await sleep(2000)) before = cpuMilliseconds(pid);
}

/** The builds take turns, so a busy moment falls on both alike. Gives what the work costs each, once. */
async function costsOf(both: Running[], work: Work): Promise<Tiers[]> {
  const repeat = async (running: Running, times: number): Promise<void> => {
    for (let turn = 0; turn < times; turn++) await work(running, turn);
  };
  for (const running of both) await repeat(running, WARM_UP);
  const before = both.map((running) => ({ running, ...running.spent() }));
  for (let round = 0; round < ROUNDS; round++) for (const running of both) await repeat(running, A_ROUND);
  const count = ROUNDS * A_ROUND;
  return before.map(({ running, web, api }) => ({
    web: (running.spent().web - web) / count,
    api: (running.spent().api - api) / count,
  }));
}

async function compareServing(ours: Running, theirs: Running): Promise<void> {
  const both = [ours, theirs];
  const word = (turn: number): string => WORDS[turn % WORDS.length] ?? '';
  for (const sortField of ['publishedAt', 'fit'] as const) {
    const costs = await costsOf(both, (running, turn) => running.search({ keyword: word(turn), sortField }));
    console.log(`Search by ${sortField}, in the API: ${costs.map(({ api }) => ms(api)).join(', beside ')}`);
  }
  const { rows } = await theirs.search({ keyword: word(0), type: 200 });
  const pages: Record<string, (turn: number) => string> = {
    Home: () => '/index',
    List: (turn) => `/opportunityCheck?keyword=${encodeURIComponent(word(turn))}`,
    Notice: (turn) => `/bidsDetails/${rows[turn % rows.length]?.id}`,
  };
  for (const [name, address] of Object.entries(pages)) {
    const costs = await costsOf(both, (running, turn) => running.open(address(turn)));
    const [own = NaN, other = NaN] = costs.map(({ web, api }) => web + api);
    const said = costs.map(({ web, api }) => `web ${ms(web)} and API ${ms(api)}`).join(', beside ');
    report(`${name}: ${said}`, other / own, { atLeast: TARGETS.page });
  }
}

async function compareCommands(builds: Build[], folder: string): Promise<void> {
  const files = FILES.map((name) => sharedPath('notices', `${name}.jsonl.gz`));
  const oneRow = path.join(folder, 'one.jsonl');
  const [line = ''] = gunzipSync(readFileSync(files[0] ?? ''))
    .toString()
    .split('\n');
  writeFileSync(oneRow, line);
  const starts = builds.map((): number[] => []);
  for (let round = 0; round < 5; round++) {
    for (const [at, build] of builds.entries()) starts[at]?.push(await build.command('extract', oneRow));
  }
  console.log(`Extracting one row: ${starts.map(median).map(ms).join(', beside ')}`);
  const seconds: number[] = [];
  for (const build of builds) seconds.push((await build.command('import', ...files)) / 1000);
  const [own = NaN, other = NaN] = seconds;
  report(`Import: ${shown(own)} s, beside ${shown(other)} s`, other / own, { atLeast: TARGETS.import });
}

/** Processor time beside another build of the workbench, each with a store of its own from the same notices. */
export async function run(): Promise<void> {
  const other = process.env.BENCH_BESIDE;
  if (!other) return console.log('Skipped: BENCH_BESIDE names no folder with another build.');
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-beside-'));
  const builds = [buildAt(PACKAGE_ROOT, path.join(folder, 'ours')), buildAt(other, path.join(folder, 'theirs'))];
  const started: Running[] = [];
  try {
    await compareCommands(builds, folder);
    for (const build of builds) started.push(await build.start());
    await compareServing(...(started as [Running, Running]));
  } finally {
    for (const running of started) await running.stop();
    rmSync(folder, { recursive: true });
  }
}
