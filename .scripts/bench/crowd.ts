import { startWorkbench } from '@/e2e/support/workbench';
import { SECOND } from '@/lib/domain/time';
import { browse, READING_TIME, signInCrowd, type Visit } from './support/crowd';
import { median, ms, percentile, report } from './support/figures';
import { SEARCH } from './support/queries';
import { corpusStore, MEDIUM, withScratchStore } from './support/stores';
import { headline } from './support/table';
import { unseenPages } from './support/visits';

const ASKED = 200;
const GOAL = 1000;
const DURATION = 3 * READING_TIME;

function timesOf(visits: Visit[]): { slow: number; said: string } {
  const times = visits.map(({ start, end }) => end - start);
  const slow = percentile(times, 0.95);
  return { slow: slow / SECOND, said: `${ms(slow)} (median ${ms(median(times))}, ${visits.length} pages)` };
}

/** Users who each open a page every 15 seconds, on one machine that has just started. */
export async function run(): Promise<void> {
  await withScratchStore(await corpusStore(MEDIUM), async (store) => {
    const workbench = await startWorkbench(store);
    try {
      const cookies = await signInCrowd(workbench, GOAL);
      const { call } = await workbench.addUser();
      const pages = await unseenPages((query) => call(SEARCH, query), 2 * GOAL);
      const few = await browse(workbench.url, cookies.slice(0, ASKED), pages, performance.now() + DURATION);
      const many = await browse(workbench.url, cookies, pages, performance.now() + DURATION);
      const { slow, said } = timesOf(few);
      headline('crowd', slow, said);
      console.log(`${GOAL} users, which is the goal: ${timesOf(many).said}`);
      const faults = [...few, ...many].flatMap(({ fault }) => fault ?? []);
      report('Pages that failed', faults.length, { atMost: 0 });
      for (const fault of faults.slice(0, 5)) console.log(`  ${fault}`);
    } finally {
      await workbench.stop();
    }
  });
}
