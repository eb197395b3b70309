import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startWorkbench } from '@/e2e/support/workbench';
import { realNoticeFiles } from '@/lib/backend/testing/real-data';
import { millisecondsOf, ms, shown } from './support/figures';
import { SEARCH } from './support/queries';
import { OUR_COMMAND, releaseCommand } from './support/release';
import { childOf, cpuMilliseconds, readPage } from './support/served';
import { callWith, signInStaff } from './support/staff';
import { withScratchStore } from './support/stores';
import { headline } from './support/table';
import { unseenPages, type PageKind, type Visits } from './support/visits';

/** The newest real notices are then a few days old, so the home page has something to rank. */
const NOW = '2026-08-22 09:00';
const USERS = 8;
/** V8 needs some hundreds of pages to compile what is hot. */
const WARM_UP = 200;
const ROUNDS = 3;
const A_ROUND = 80;

interface Running {
  url: string;
  cookies: string[];
  pid: number;
}

/** The worker makes the forecasts that the pages show. */
async function untilIdle(pid: number): Promise<void> {
  for (let before = 0; cpuMilliseconds(pid) - before > 50; await sleep(2000)) before = cpuMilliseconds(pid);
}

/** Runs a build on a store that it has made from the real notices. */
function whileRunning(command: string, work: (running: Running) => Promise<void>): Promise<void> {
  return withScratchStore(null, async (store) => {
    const settings = { ...store, WORKBENCH_NOW: NOW };
    const env = { ...process.env, ...settings };
    await promisify(execFile)(process.execPath, [command, 'import', ...realNoticeFiles()], { env });
    const { url, pid, stop } = await startWorkbench(settings, [], undefined, command);
    try {
      const cookies = await signInStaff(url, USERS);
      await untilIdle(childOf(pid, 'worker'));
      await work({ url, cookies, pid });
    } finally {
      await stop();
    }
  });
}

/** All users open pages as fast as they come. */
async function serve({ url, cookies }: Running, address: Visits[PageKind], from: number, count: number): Promise<void> {
  let turn = from;
  const browse = async (cookie: string): Promise<void> => {
    while (turn < from + count) await readPage(url + address(turn++), cookie);
  };
  await Promise.all(cookies.map(browse));
}

/** The builds take turns, so a busy moment falls on both alike. */
async function pagesASecond(both: Running[], address: Visits[PageKind]): Promise<number[]> {
  for (const running of both) await serve(running, address, 0, WARM_UP);
  const spent = ({ pid }: Running): number[] =>
    [childOf(pid, 'web'), childOf(pid, 'api')].map((one) => cpuMilliseconds(one));
  const tallies = both.map((running) => ({ running, before: spent(running), time: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const tally of tallies) {
      tally.time += await millisecondsOf(() => serve(tally.running, address, WARM_UP + round * A_ROUND, A_ROUND));
    }
  }
  const count = ROUNDS * A_ROUND;
  return tallies.map(({ running, before, time }, at) => {
    const [web, api] = spent(running).map((after, tier) => ms((after - (before[tier] ?? NaN)) / count));
    console.log(`  Processor time a page, ${at === 0 ? 'ours' : 'beside'}: web ${web}, API ${api}`);
    return (count * 1000) / time;
  });
}

async function compare(ours: Running, theirs: Running): Promise<void> {
  const [cookie = ''] = theirs.cookies;
  const visits = await unseenPages((query) => callWith(theirs.url, cookie, SEARCH, query), WARM_UP + ROUNDS * A_ROUND);
  for (const kind of ['notice', 'list', 'home'] as const) {
    const [own = NaN, other = NaN] = await pagesASecond([ours, theirs], visits[kind]);
    headline(kind, own / other, shown(own), shown(other));
  }
}

/** Pages a second beside the release. */
export function run(): Promise<void> {
  return whileRunning(releaseCommand(), (theirs) => whileRunning(OUR_COMMAND, (ours) => compare(ours, theirs)));
}
