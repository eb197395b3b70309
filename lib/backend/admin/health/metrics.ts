import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Db } from '@/lib/backend/platform/store/schema';
import { countReaderFaults } from '@/lib/backend/records/notices/faults';
import { SECOND, startOf, type Instant } from '@/lib/domain/time';
import { queueState } from './queue-state';

const registry = new Registry();
const registers = [registry];

const calls = new Counter({
  name: 'workbench_calls_total',
  help: "Calls that this API process answered, by the reply's code",
  labelNames: ['route', 'code'],
  registers,
});
const callSeconds = new Histogram({
  name: 'workbench_call_seconds',
  help: 'How long calls took in this API process',
  labelNames: ['route'],
  buckets: [0.01, 0.05, 0.2, 1, 5],
  registers,
});
const jobs = new Gauge({ name: 'workbench_jobs', help: 'Jobs by state', labelNames: ['state'], registers });
const jobWait = new Gauge({ name: 'workbench_job_wait_seconds', help: 'The longest wait of a due job', registers });
const newestNotice = new Gauge({
  name: 'workbench_newest_notice_timestamp_seconds',
  help: 'When the newest notice was published',
  registers,
});
const readerFaults = new Gauge({
  name: 'workbench_reader_faults',
  help: 'Stored notices on which a reading rule threw',
  registers,
});

let watchesProcess = false;

export function countCall(route: string, code: number, milliseconds: number): void {
  calls.inc({ route, code });
  callSeconds.observe({ route }, milliseconds / SECOND);
}

export async function metricsReply(db: Db, now: Instant): Promise<Response> {
  // Watching the event loop costs a little, so it starts with the first scrape.
  if (!watchesProcess) collectDefaultMetrics({ register: registry });
  watchesProcess = true;

  const { longestWait, ...counts } = await queueState(db, now);
  for (const [state, count] of Object.entries(counts)) jobs.set({ state }, count);
  jobWait.set(longestWait / SECOND);
  const newest = await db.selectFrom('notices').select('publishedAt').orderBy('sortKey', 'desc').limit(1).execute();
  newestNotice.set((startOf(newest[0]?.publishedAt ?? '') ?? 0) / SECOND);
  readerFaults.set(await countReaderFaults(db));
  return new Response(await registry.metrics(), { headers: { 'content-type': registry.contentType } });
}
