import { basename } from 'node:path';
import type { Db } from '@/lib/backend/platform/store/schema';
import { median, ms, percentile, report, sideBySide } from './support/figures';
import { QUERIES, SEARCH } from './support/queries';
import { whileServing, type Served } from './support/served';
import { corpusStore, DIALECTS, inStore, LARGE, MEDIUM, type Store } from './support/stores';

type Works = Record<string, (() => Promise<unknown>)[]>;

const REPORTS = ['/dataReport', '/industryReport'].flatMap((page) => [
  `${page}?span=months12`,
  `${page}?span=months12&region=42`,
]);

/** Those that read the most of a large store. They have no target. */
const OTHER_PAGES = [
  ...[
    '/opportunityCheck',
    '/opportunityCheck?sortField=bidDeadline',
    '/opportunityCheck?keyword=采购&sortField=amount',
  ],
  ...['/purchaser', '/tenderer?companyName=科技', '/evaluation', '/operatorHome', '/winnerCheck'],
];

/** The busiest companies in a role, then ever smaller ones. */
async function companiesAs(db: Db, role: 'buyerId' | 'winnerId'): Promise<string[]> {
  const ranked = await db
    .selectFrom('ledger')
    .innerJoin('companies', 'companies.id', `ledger.${role}`)
    .select('companies.name')
    .groupBy('companies.name')
    .orderBy(({ fn }) => fn.countAll(), 'desc')
    .limit(1000)
    .execute();
  return [0, 1, 10, 100, 999].flatMap((rank) => ranked[rank]?.name ?? []).map(encodeURIComponent);
}

async function worksIn(store: Store, { user, open }: Served): Promise<Works> {
  const [buyers, winners] = await inStore(store, ({ db }) =>
    Promise.all([companiesAs(db, 'buyerId'), companiesAs(db, 'winnerId')]),
  );
  const pages = (paths: string[]): Works[string] => paths.map((path) => () => open(path));
  return {
    search: QUERIES.map((query) => () => user.call(SEARCH, query)),
    portrait: pages([
      ...buyers.map((name) => `/portrayalDetail/${name}`),
      ...winners.map((name) => `/portrayalDetailWin/${name}`),
    ]),
    report: pages(REPORTS),
    home: pages(['/index']),
  };
}

async function slowTimes(store: Store): Promise<{ times: Map<string, number>; megabytes: number }> {
  return whileServing(store, 'manager', async (served) => {
    const times = new Map<string, number>();
    for (const [name, works] of Object.entries(await worksIn(store, served))) {
      times.set(name, percentile((await sideBySide(works, Math.ceil(40 / works.length))).flat(), 0.95));
    }
    for (const path of OTHER_PAGES) {
      const [own = []] = await sideBySide([() => served.open(encodeURI(path))], 3);
      console.log(`  ${path} in ${basename(store.WORKBENCH_DATA)}: ${ms(median(own))}`);
    }
    return { times, megabytes: served.megabytes() };
  });
}

export async function run(): Promise<void> {
  const medium = await slowTimes(await corpusStore(MEDIUM));
  const large = await slowTimes(await corpusStore(LARGE));
  for (const [name, before] of medium.times) {
    const after = large.times.get(name) ?? NaN;
    report(`${name}, 95th percentile: ${ms(after)} at ${LARGE}, ${ms(before)} at ${MEDIUM}`, after / before, {
      atMost: 3,
    });
  }
  report(`Megabytes of all processes at ${LARGE}`, large.megabytes, { atMost: 700 });
  if (!DIALECTS.includes('postgres')) return;
  const { times } = await slowTimes(await corpusStore(MEDIUM, 'postgres'));
  for (const [name, time] of times) console.log(`PostgreSQL, ${name}, 95th percentile: ${ms(time)} at ${MEDIUM}`);
}
