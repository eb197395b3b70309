import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { nightlyBackup } from '@/lib/backend/admin/backup/nightly';
import { jobs } from '@/lib/backend/main/registry/jobs';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { contract, type Route } from '@/lib/contract';
import type { Call } from '@/lib/contract/call';
import { ORDER_KINDS, type OrderKind } from '@/lib/contract/order-kinds';
import { PAGES } from '@/lib/contract/pages';
import { isOpenOrder } from '@/lib/domain/orders';
import { median, millisecondsOf, ms } from './support/figures';
import { mainPages } from './support/main-pages';
import { whileServingAsCarrier, type Served } from './support/served';
import { corpusStore, DIALECTS, inStore, LARGE, type Store } from './support/stores';

const SHOWN = 8;
/** The whole market would be past an export's limit. */
const EXPORTED = 'ict=true&keyword=运维&startDate=2026-01-01';

type Work = [name: string, work: () => Promise<unknown>];

/** Each is done once. One that is refused, as a call is that needs more input, is named and not counted. */
async function timeEach(heading: string, works: Work[]): Promise<void> {
  const timed: [string, number][] = [];
  const refused: string[] = [];
  for (const [name, work] of works) {
    await millisecondsOf(work).then(
      (time) => timed.push([name, time]),
      (error: Error) => refused.push(`${name} (${error.message.slice(-60)})`),
    );
  }
  console.log(`${timed.length} ${heading}, ${ms(median(timed.map(([, time]) => time)))} at the median. The slowest:`);
  for (const [name, time] of timed.sort((a, b) => b[1] - a[1]).slice(0, SHOWN)) console.log(`  ${ms(time)}: ${name}`);
  for (const name of refused) console.log(`  Refused: ${name}`);
}

/** The heaviest input of each main page, and every other page that needs none. */
function pageWorks({ open }: Served, main: Map<string, string[]>): Work[] {
  const others = Object.entries(PAGES).filter(
    ([path, { access }]) => access !== 'public' && !path.includes('{') && !main.has(path),
  );
  return [
    ...[...main].map(([name, [address = '']]): Work => [name, () => open(address)]),
    ...others.map(([path]): Work => [path, () => open(path)]),
  ];
}

/** With no input, a call reads the whole market and all its years. */
function callWorks({ user }: Served): Work[] {
  const reads = (Object.entries(contract) as [Route, Call][]).filter(([route, { input, output, logged }]) => {
    const isFiltered = input instanceof z.ZodObject && ('pageNo' in input.shape || 'keyCode' in input.shape);
    const isRead = isFiltered || (route.startsWith('GET ') && !route.endsWith('/logout'));
    return isRead && !logged && output !== 'download' && input.safeParse({}).success;
  });
  return reads.map(([route]): Work => [route, () => user.call(route, {} as never)]);
}

async function order({ user }: Served, kind: OrderKind): Promise<void> {
  const { id } = await user.call('POST /workbenches/order/add', { kind, query: EXPORTED });
  let placed;
  while (isOpenOrder((placed = await user.call('GET /workbenches/order/detail/{id}', { id })))) await sleep(50);
  if (placed.error) throw new Error(placed.error);
}

/** A backup would fill the disk. */
function timeTimers(store: Store): Promise<void> {
  return inStore(store, (services) =>
    timeEach(
      'timers',
      jobs
        .filter((job) => job.cron && job !== nightlyBackup)
        .map((job): Work => {
          const queue = (): Promise<unknown> => enqueue(services.db, job, {}, { now: services.clock.now() });
          return [job.kind, () => queue().then(() => workOnce(services, [job]))];
        }),
    ),
  );
}

/** Every page, reading call, kind of export and timer in the large store, each for the first time after a start. */
export async function run(): Promise<void> {
  for (const dialect of DIALECTS) {
    const store = await corpusStore(LARGE, dialect);
    const main = await inStore(store, ({ db }) => mainPages(db));
    console.log(`\n${LARGE} notices on ${dialect}`);
    await whileServingAsCarrier(store, async (served) => {
      await timeEach('calls', callWorks(served));
      await timeEach('pages', pageWorks(served, main));
      const kinds = Object.keys(ORDER_KINDS) as OrderKind[];
      await timeEach(
        'exports',
        kinds.map((kind): Work => [kind, () => order(served, kind)]),
      );
    });
    await timeTimers(store);
  }
}
