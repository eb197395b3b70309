import { setTimeout as sleep } from 'node:timers/promises';
import type { Services } from '@/lib/backend/platform/services';
import { LANES, type Job } from './job';
import { isPaused } from './pause';
import { claim } from './queue';
import { rewindIfSetBack } from './rewind';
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
  const paused = await isPaused(services);
  const kinds = jobs.flatMap(({ kind, lane }) => (paused && (lane === 'sending' || lane === 'collecting') ? [] : kind));
  if (kinds.length === 0) return false;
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
  async function keepTime(): Promise<void> {
    await rewindIfSetBack(services);
    await queueDueTimers(services.db, jobs, services.clock.now());
  }
  const slots = [
    ...Array.from({ length: JOBS_AT_ONCE }, () => jobs),
    ...LANES.map((name) => jobs.filter(({ lane }) => lane === name)),
  ];
  await Promise.all([
    repeat(keepTime, TIMER_POLL),
    ...slots.map((taken) => repeat(() => workOnce(services, taken, signal), QUEUE_POLL)),
  ]);
}
