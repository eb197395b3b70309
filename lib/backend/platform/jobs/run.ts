import type { Updateable } from 'kysely';
import { knownFailure, wordingOf } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import { DAY, HOUR, SECOND } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { Hopeless, Postponed, type Job, type Transact } from './job';
import { LEASE, updateIfHeld, type ClaimedJob } from './queue';

type Changes = Updateable<Schema['jobs']>;

const DEFAULT_MAX_TRIES = 5;
const FIRST_RETRY = 10 * SECOND;
const OUTAGE_PAUSE = 30 * SECOND;
const LONGEST_OUTAGE = DAY;

class LeaseLost extends Error {}

const isOutage = (error: unknown): boolean => ['diskFull', 'storeDown'].includes(knownFailure(error)?.kind ?? '');

/** Runs a claimed job to its next state: done, waiting for another try, or given up. */
export async function runJob(services: Services, job: Job, claimed: ClaimedJob, signal: AbortSignal): Promise<void> {
  const { db, clock, log, registry } = services;
  const maxTries = job.maxTries ?? DEFAULT_MAX_TRIES;
  let { tries } = claimed;
  const payload = job.payload.safeParse(JSON.parse(claimed.payload));
  const renewed = (): Changes => ({ runAt: clock.now() + LEASE });
  const ended = (status: 'done' | 'failed'): Changes => ({
    status,
    lease: null,
    uniqueKey: null,
    finishedAt: clock.now(),
  });
  const fenced =
    (changes: () => Changes): Transact =>
    (work) =>
      db.transaction().execute(async (tx) => {
        if (!(await updateIfHeld(tx, claimed, changes()))) throw new LeaseLost();
        return work(tx);
      });

  const savePlace: Transact = async (work) => {
    const result = await fenced(() => ({ ...renewed(), tries: 1 }))(work);
    tries = 1;
    return result;
  };

  async function giveUp(reason: Wording): Promise<void> {
    await fenced(() => ({ ...ended('failed'), error: toJson(reason) }))(async (tx) => {
      if (payload.success) await job.onGiveUp?.(payload.data, reason, tx, clock.now());
      if (job.cron) await registry.timerAlerts.raise(tx, job.kind, reason, clock.now());
    });
  }

  async function recover(error: unknown): Promise<unknown> {
    if (error instanceof LeaseLost) return;
    if (error instanceof Hopeless) return giveUp(error.wording);
    if (error instanceof Postponed || signal.aborted) {
      const runAt = error instanceof Postponed ? error.until : 0;
      return updateIfHeld(db, claimed, { lease: null, runAt, tries: tries - 1 });
    }
    log.warn({ err: error, kind: job.kind, attempt: tries }, 'job failed');
    // A full disk or a lost database is not the job's fault. One that must not run twice is given up all the same.
    if (isOutage(error) && maxTries > 1 && clock.now() < claimed.createdAt + LONGEST_OUTAGE) {
      const waiting = { runAt: clock.now() + OUTAGE_PAUSE, tries: tries - 1, error: toJson(wordingOf(error)) };
      return updateIfHeld(db, claimed, { lease: null, ...waiting });
    }
    if (tries >= maxTries) return giveUp(wordingOf(error));
    const runAt = clock.now() + Math.min(FIRST_RETRY * 3 ** (tries - 1), HOUR);
    return updateIfHeld(db, claimed, { lease: null, runAt, error: toJson(wordingOf(error)) });
  }

  const heartbeat = setInterval(() => {
    updateIfHeld(db, claimed, renewed()).catch((error: unknown) => log.warn({ err: error }, 'lease not renewed'));
  }, LEASE / 3);
  try {
    if (!payload.success) throw new Hopeless(wordingOf(payload.error));
    // The last try took its worker down with it.
    if (tries > maxTries) throw new Hopeless({ key: 'errors.jobInterrupted' });
    const done = (): Changes => ({ ...ended('done'), error: null });
    await job.run(payload.data, {
      ...services,
      attempt: tries,
      signal,
      transact: job.resumes ? savePlace : fenced(renewed),
      finish: fenced(done),
    });
    await updateIfHeld(db, claimed, done());
    if (job.cron) await registry.timerAlerts.clear(db, job.kind);
  } catch (error) {
    await recover(error);
  } finally {
    clearInterval(heartbeat);
  }
}
