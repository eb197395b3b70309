import { Cron } from 'croner';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import type { Job } from './job';
import { enqueue } from './queue';

/** A timer's job is never queued while its last one is open. */
export const TIMER_KEY = 'timer';

/** Queues each scheduled job whose time has come: once, however many workers ask and however many turns were missed. */
export async function queueDueTimers(db: Db, jobs: Job[], now: Instant): Promise<void> {
  const timers = await db.selectFrom('timers').selectAll().execute();
  for (const job of jobs) {
    if (!job.cron) continue;
    const timer = timers.find(({ kind }) => kind === job.kind);
    if (!timer) {
      const row = { kind: job.kind, cron: job.cron, enabled: 1 as const, lastRunAt: now };
      await db
        .insertInto('timers')
        .values(row)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    } else if (timer.enabled && isDue(timer.cron, timer.lastRunAt, now)) {
      await db.transaction().execute(async (tx) => {
        const taken = await tx
          .updateTable('timers')
          .set({ lastRunAt: now })
          .where('kind', '=', job.kind)
          .where('lastRunAt', '=', timer.lastRunAt)
          .executeTakeFirstOrThrow();
        if (taken.numUpdatedRows > 0) await enqueue(tx, job, {}, { now, key: TIMER_KEY });
      });
    }
  }
}

function isDue(cron: string, lastRunAt: Instant, now: Instant): boolean {
  const next = nextRun(cron, lastRunAt);
  return next !== null && next <= now;
}

/** In China time. It throws on an expression that cannot be read. */
export function nextRun(cron: string, after: Instant): Instant | null {
  return new Cron(cron, { utcOffset: 8 * 60 }).nextRun(new Date(after))?.getTime() ?? null;
}
