import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '@/lib/backend/platform/services';
import type { Job } from './job';
import { claim } from './queue';
import { runJob } from './run';
import { queueDueTimers } from './timers';

const JOBS_AT_ONCE = 4;
const QUEUE_POLL = 500;
const TIMER_POLL = 5000;

/** Runs the next due job, and tells whether there was one. */
export async function workOnce(
  services: Services,
  jobs: Job[],
  signal = new AbortController().signal,
): Promise<boolean> {
  const kinds = jobs.map(({ kind }) => kind);
  const claimed = await claim(services.db, kinds, services.clock.now());
  const job = jobs.find(({ kind }) => kind === claimed?.kind);
  if (!claimed || !job) return false;
  await runJob(services, job, claimed, signal);
  return true;
}

/** Works until the signal fires, then lets the jobs in hand end or hand themselves back. */
export async function work(services: Services, jobs: Job[], signal: AbortSignal): Promise<void> {
  async function repeat(step: () => Promise<unknown>, pause: number): Promise<void> {
    while (!signal.aborted) {
      const busy = await step().catch((error: unknown) => services.log.error({ err: error }, 'worker step failed'));
      if (!busy) await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }
  await Promise.all([
    repeat(() => queueDueTimers(services.db, jobs, services.clock.now()), TIMER_POLL),
    ...Array.from({ length: JOBS_AT_ONCE }, () => repeat(() => workOnce(services, jobs, signal), QUEUE_POLL)),
  ]);
}
