import { setTimeout as sleep } from 'node:timers/promises';
import type { User } from '@/e2e/support/workbench';
import { startCcgp } from '@/lib/backend/intake/sources/testing/ccgp';
import type { StandIn } from '@/lib/backend/intake/sources/testing/stand-in';
import { flawsIn } from '@/lib/backend/main/survival/testing/flaws';
import { asLines, noticesOf, uploadOf } from '@/lib/backend/main/survival/testing/notices';
import { until } from '@/lib/backend/main/survival/testing/processes';
import { toRequest } from '@/lib/domain/route';
import { SECOND } from '@/lib/domain/time';
import { withCluster, type Cluster } from './support/cluster';
import { corpusRows } from './support/corpus';
import { browse, signInCrowd, visit, type Visit } from './support/crowd';
import { median, ms, percentile, report } from './support/figures';
import { SEARCH } from './support/queries';
import { readPage } from './support/served';
import { unseenPages } from './support/visits';

const USERS = 200;
const DURATION = Number(process.env.BENCH_SECONDS ?? 300) * SECOND;
const NOTICES = 3000;
const ROWS_AN_UPLOAD = 100;
const PACE = SECOND;
const CATEGORIES = ['dfgg/gkzb'];
/** A request that starts this soon after a kill may still reach the dying process. */
const DYING = 100;
const BURST = 1000;

const NONE = { atMost: 0 };

/** Keeps the workers busy with uploads, and tells which were acknowledged. */
async function keepUploading({ call }: User, end: number): Promise<{ ids: string[]; visits: Visit[] }> {
  const [ids, visits]: [string[], Visit[]] = [[], []];
  for (; performance.now() < end; await sleep(5 * SECOND)) {
    const file = uploadOf('a.jsonl', asLines(noticesOf(`上传${visits.length}期`, ROWS_AN_UPLOAD)));
    visits.push(await visit(async () => ids.push((await call('POST /workbenches/import/upload', file)).id)));
  }
  return { ids, visits };
}

function killWorkerAtWork({ kill, inStore, withOneWorker }: Cluster): Promise<void> {
  return inStore(({ db }) =>
    withOneWorker(async () => {
      const held = db.selectFrom('jobs').select(['kind', 'lease']).where('lease', 'is not', null);
      await sleep(SECOND / 2);
      const before = (await held.execute()).map(({ lease }) => lease);
      const taken = async (): Promise<string[]> =>
        (await held.execute()).flatMap(({ kind, lease }) => (before.includes(lease) ? [] : kind));
      await until('a job is in hand', async () => (await taken()).length > 0, 5);
      kill('worker');
      const kinds = await taken();
      report(`Jobs in the killed worker's hand (${kinds.join(', ')})`, kinds.length, { atLeast: 1 });
    }),
  );
}

/** Kills one process of each kind, and tells when a request may have been hit. */
async function killInTurn(cluster: Cluster): Promise<number[]> {
  const times: number[] = [];
  for (const role of ['web', 'api'] as const) {
    await sleep(DURATION / 4);
    cluster.kill(role);
    times.push(performance.now());
  }
  await sleep(DURATION / 4);
  await killWorkerAtWork(cluster);
  return times;
}

function judgeVisits(visits: Visit[], kills: number[]): void {
  const failed = visits.filter(({ fault }) => fault);
  const unexplained = failed.filter(({ start, end }) => !kills.some((at) => start < at + DYING && end > at - DYING));
  const times = visits.map(({ start, end }) => end - start);
  console.log(`${visits.length} requests: median ${ms(median(times))}, 95th percentile ${ms(percentile(times, 0.95))}`);
  for (const { fault } of unexplained.slice(0, 5)) console.log(fault);
  report(`Of ${failed.length} failed requests, not in flight at a kill`, unexplained.length, NONE);
}

async function judgeStore({ inStore }: Cluster, admin: User, uploads: string[], portal: StandIn): Promise<void> {
  await inStore(async ({ db, clock }) => {
    const open = db.selectFrom('jobs').select('id').where('status', '=', 'open');
    const soon = open.where('runAt', '<', clock.now() + 60 * SECOND);
    await until('the jobs are done', async () => !(await soon.executeTakeFirst()));
    // Real notices share titles.
    const flaws = (await flawsIn(db)).filter(
      (flaw) => !flaw.startsWith('stored twice') || /第\d+(号机房|批）)/.test(flaw),
    );
    for (const flaw of flaws.slice(0, 5)) console.log(flaw);
    report('Things stored twice or in part, and jobs given up', flaws.length, NONE);
    const bodies = await db
      .selectFrom('notices')
      .innerJoin('readings', 'noticeId', 'id')
      .select('id')
      .where('url', 'like', `${portal.url}/%`)
      .where('text', '<>', '')
      .execute();
    const published = portal.notices.length;
    report(`Of ${published} notices on the portal, not collected once`, Math.abs(published - bodies.length), NONE);
  });
  const imports = await Promise.all(uploads.map((id) => admin.call('GET /workbenches/import/detail/{id}', { id })));
  const unfinished = imports.filter(({ state, added }) => state !== 'done' || added !== ROWS_AN_UPLOAD);
  report(`Of ${uploads.length} acknowledged uploads, not imported whole`, unfinished.length, NONE);
}

/** A request can leave late, so the pace is judged over ten gaps at a time. */
function judgePace(arrivals: number[]): void {
  const paces = arrivals.slice(10).map((time, at) => (time - (arrivals[at] ?? 0)) / 10 / PACE);
  report(`Quickest run of ${arrivals.length} portal requests, in paces a request`, percentile(paces, 1e-9), {
    atLeast: 0.9,
  });
}

async function judgeOverload({ apiUrl }: Cluster, { token }: User): Promise<void> {
  const { address, headers, ...init } = toRequest(SEARCH, { keyword: '采购', sortField: 'fit' });
  async function ask(): Promise<{ status: number; time: number }> {
    const start = performance.now();
    const reply = await fetch(apiUrl + address, { ...init, headers: { ...headers, Websession: token } });
    await reply.text();
    return { status: reply.status, time: performance.now() - start };
  }
  const replies = await Promise.all(Array.from({ length: BURST }, ask));
  const timesOf = (wanted: number): number[] => replies.flatMap(({ status, time }) => (status === wanted ? time : []));
  const [served, refused] = [timesOf(200), timesOf(503)];
  const times = `in ${ms(median(refused))} at the median; the rest were served in ${ms(median(served))}`;
  report(`Of ${BURST} searches at once, refused with 503 (${times})`, refused.length, { atLeast: 1 });
  report('Time for a refusal, against a served search', median(refused) / median(served), { atMost: 0.5 });
  report('Answered in any other way', BURST - served.length - refused.length, NONE);
}

async function measure(cluster: Cluster, portal: StandIn): Promise<void> {
  await cluster.importRows([...corpusRows(0, NOTICES)]);
  const admin = await cluster.addUser('administrator');
  const cookies = await signInCrowd(cluster, USERS);
  const pages = await unseenPages((query) => admin.call(SEARCH, query), USERS);
  const arrivals: number[] = [];
  portal.intercept = () => void arrivals.push(performance.now());
  const source = { id: 'ccgp', baseUrl: portal.url, categories: CATEGORIES, intervalMinutes: 600 };
  await admin.call('POST /collect/sources/{id}/settings', source);
  await admin.call('POST /collect/sources/{id}/backfill', { id: 'ccgp', from: '2026-07-28', to: '2026-07-29' });

  const end = performance.now() + DURATION;
  const [visits, uploads, kills] = await Promise.all([
    browse(cluster.url, cookies, pages, end),
    keepUploading(admin, end),
    killInTurn(cluster),
  ]);
  judgeVisits([...visits, ...uploads.visits], kills);
  let signedOut = 0;
  for (const cookie of cookies) {
    await readPage(`${cluster.url}/api/workbenches/companyUser/userInfo`, cookie).catch(() => signedOut++);
  }
  report(`Of ${USERS} users, signed out`, signedOut, NONE);
  await judgeStore(cluster, admin, uploads.ids, portal);
  judgePace(arrivals);
  await judgeOverload(cluster, admin);
}

export async function run(): Promise<void> {
  // Enough to be still collecting at the last kill.
  const count = Math.round((DURATION / PACE) * 0.8);
  const portal = await startCcgp({ count, categories: CATEGORIES, spacingMs: 60 * SECOND });
  const settings = { ALLOWED_NETWORKS: new URL(portal.url).host, CCGP_BASE_URL: portal.url };
  await withCluster({ ...settings, COLLECT_PACE_MS: String(PACE), WORKBENCH_NOW: '2026-07-29 14:00' }, (cluster) =>
    measure(cluster, portal),
  ).finally(portal.close);
}
