import { setTimeout as sleep } from 'node:timers/promises';
import { AWARD } from '@/e2e/support/notices';
import { ADMINISTRATOR, startWorkbench } from '@/e2e/support/workbench';
import { realNoticeFiles } from '@/lib/backend/testing/real-data';
import { millisecondsOf, ms, shown } from './support/figures';
import { SEARCH } from './support/queries';
import { OUR_COMMAND, releaseCommand } from './support/release';
import { childOf, cookieOf, cpuMilliseconds, readPage } from './support/served';
import { callWith, signInStaff } from './support/staff';
import { runCommand, withScratchStore } from './support/stores';
import { headline } from './support/table';
import { unseenPages, type PageKind, type Visits } from './support/visits';

/** The newest real notices are then a few days old, so the home page has something to rank. */
const NOW = '2026-08-22 09:00';
/** In a round each opens one page. */
const USERS = 60;
const AT_ONCE = 8;
/** V8 needs some hundreds of pages to compile what is hot. */
const WARMING_ROUNDS = 4;
const ROUNDS = 4;

interface Running {
  url: string;
  cookies: string[];
  pid: number;
}

/** The worker makes the forecasts that the pages show. */
async function untilIdle(pid: number, quietFor: number): Promise<void> {
  for (let before = -Infinity; cpuMilliseconds(pid) - before > 50; await sleep(quietFor)) before = cpuMilliseconds(pid);
}

/** Runs a build on a store that it has made from the real notices. */
function whileRunning(command: string, work: (running: Running) => Promise<void>): Promise<void> {
  return withScratchStore(null, async (store) => {
    const settings = { ...store, WORKBENCH_NOW: NOW };
    await runCommand(command, settings, 'import', ...realNoticeFiles());
    const { url, pid, stop } = await startWorkbench(settings, [], undefined, command);
    try {
      const cookies = await signInStaff(url, USERS);
      await untilIdle(childOf(pid, 'worker'), 2000);
      await work({ url, cookies, pid });
    } finally {
      await stop();
    }
  });
}

let fresh = 0;

/** A new award outdates what the server holds in memory, as a working day's collecting does all the time. */
async function addAward({ url }: Running): Promise<void> {
  const notice = { ...AWARD, id: `bench-${++fresh}`, title: `第${fresh}期${AWARD.title}`, publishedAt: NOW };
  await callWith(url, await cookieOf(url, ADMINISTRATOR), 'POST /workbenches/import/batch', { notices: [notice] });
}

/** Every user opens one page, as fast as they come. Gives the time that it took. */
async function serveRound(running: Running, address: Visits[PageKind], round: number): Promise<number> {
  const waiting = running.cookies.entries();
  const browse = async (): Promise<void> => {
    for (const [user, cookie] of waiting) await readPage(running.url + address(round * USERS + user), cookie);
  };
  return millisecondsOf(() => Promise.all(Array.from({ length: AT_ONCE }, browse)));
}

/** The builds take turns, so a busy moment falls on both alike. */
async function pagesASecond(both: Running[], address: Visits[PageKind]): Promise<number[]> {
  const tallies = both.map((running) => ({ running, time: 0, web: 0, api: 0 }));
  for (let round = 0; round < WARMING_ROUNDS + ROUNDS; round++) {
    for (const running of both) await addAward(running);
    await Promise.all(both.map(({ pid }) => untilIdle(childOf(pid, 'worker'), 1000)));
    for (const tally of tallies) {
      const spent = (role: 'web' | 'api'): number => cpuMilliseconds(childOf(tally.running.pid, role));
      const before = { web: spent('web'), api: spent('api') };
      const time = await serveRound(tally.running, address, round);
      if (round < WARMING_ROUNDS) continue;
      tally.time += time;
      for (const role of ['web', 'api'] as const) tally[role] += spent(role) - before[role];
    }
  }
  const count = ROUNDS * USERS;
  return tallies.map(({ time, web, api }, at) => {
    console.log(
      `  Processor time a page, ${at === 0 ? 'ours' : 'beside'}: web ${ms(web / count)}, API ${ms(api / count)}`,
    );
    return (count * 1000) / time;
  });
}

async function compare(ours: Running, theirs: Running): Promise<void> {
  const [cookie = ''] = theirs.cookies;
  const visits = await unseenPages(
    (query) => callWith(theirs.url, cookie, SEARCH, query),
    (WARMING_ROUNDS + ROUNDS) * USERS,
  );
  for (const kind of ['notice', 'list', 'home'] as const) {
    const [own = NaN, other = NaN] = await pagesASecond([ours, theirs], visits[kind]);
    headline(kind, own / other, shown(own), shown(other));
  }
}

/** Pages a second beside the release. */
export function run(): Promise<void> {
  return whileRunning(releaseCommand(), (theirs) => whileRunning(OUR_COMMAND, (ours) => compare(ours, theirs)));
}
