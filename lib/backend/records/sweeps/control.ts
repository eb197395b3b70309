import { newId } from '@/lib/backend/platform/core/ids';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { SweepProgress } from '@/lib/contract/sweeps';
import type { Instant } from '@/lib/domain/time';
import type { Sweep } from './job';

/** Starts from the first row, in place of any pass under way. */
export async function restartSweep(tx: Db, sweep: Sweep, now: Instant): Promise<void> {
  await lockNotices(tx);
  const { total } = await tx
    .selectFrom(sweep.over)
    .select(({ fn }) => fn.countAll<number>().as('total'))
    .executeTakeFirstOrThrow();
  const runId = newId();
  await tx.deleteFrom('sweeps').where('kind', '=', sweep.kind).execute();
  await tx.insertInto('sweeps').values({ kind: sweep.kind, runId, done: 0, total, startedAt: now }).execute();
  await enqueue(tx, sweep, { runId }, { now });
}

/** Leaves a pass that is under way alone, takes a failed one up where it stopped, and else starts one. */
export async function resumeSweep(tx: Db, sweep: Sweep, now: Instant): Promise<void> {
  await lockNotices(tx);
  const run = await tx.selectFrom('sweeps').selectAll().where('kind', '=', sweep.kind).executeTakeFirst();
  if (!run || run.finishedAt !== null) return restartSweep(tx, sweep, now);
  if (run.failure === null) return;
  await tx.updateTable('sweeps').set({ failure: null }).where('kind', '=', sweep.kind).execute();
  await enqueue(tx, sweep, { runId: run.runId }, { now });
}

export async function sweepProgress(db: Db, sweep: Sweep, t: Translate): Promise<SweepProgress> {
  const run = await db.selectFrom('sweeps').selectAll().where('kind', '=', sweep.kind).executeTakeFirst();
  if (!run) return { state: 'never', done: 0, total: 0, startedAt: null, finishedAt: null, failure: null };
  const { done, startedAt, finishedAt } = run;
  const failure = run.failure && fromJson(run.failure);
  return {
    ...{ done, startedAt, finishedAt },
    state: failure ? 'failed' : finishedAt === null ? 'running' : 'done',
    // Rows come and go while it runs.
    total: finishedAt === null ? Math.max(run.total, done) : done,
    failure: failure ? t(failure.key, failure.values) : null,
  };
}
