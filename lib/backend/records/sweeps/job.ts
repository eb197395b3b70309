import { z } from 'zod';
import { Postponed, PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { occasionOf, type Occasion } from '@/lib/backend/platform/services';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';

/** A resumable pass over every row of a table, in short transactions. */
export interface Sweep extends Job<{ runId: string }> {
  over: 'notices' | 'companies';
}

/** Does the rows after the cursor, for about 50 ms, and gives their keys in order. None means that the pass is over. */
export type SweepStep = (tx: Db, cursor: string | null, occasion: Occasion) => Promise<(string | number)[]>;

/** After this many, the job goes back to the queue, where more urgent ones may be waiting. */
const STEPS_A_TURN = 40;

export function defineSweep(kind: string, over: Sweep['over'], step: SweepStep): Sweep {
  return definePreparedSweep(kind, over, (_db, _cursor, most) => Array.from({ length: most }, () => step));
}

/** For slow steps: `prepare` works on the rows after the cursor with no lock, and gives the steps that store them. */
export function definePreparedSweep(
  kind: string,
  over: Sweep['over'],
  prepare: (db: Db, cursor: string | null, most: number) => AsyncIterable<SweepStep> | Iterable<SweepStep>,
): Sweep {
  async function advance(tx: Db, runId: string, step: SweepStep, occasion: Occasion): Promise<boolean> {
    await lockNotices(tx);
    const run = await tx.selectFrom('sweeps').selectAll().where('runId', '=', runId).executeTakeFirst();
    if (!run || run.finishedAt !== null) return false;
    const keys = await step(tx, run.cursor, occasion);
    const changes =
      keys.length > 0 ? { cursor: String(keys.at(-1)), done: run.done + keys.length } : { finishedAt: occasion.now };
    await tx.updateTable('sweeps').set(changes).where('runId', '=', runId).execute();
    return keys.length > 0;
  }

  return {
    kind,
    over,
    payload: z.object({ runId: z.string() }),
    priority: PRIORITY.background,
    resumes: true,
    async run({ runId }, context) {
      const { db, transact, clock, signal } = context;
      const run = await db.selectFrom('sweeps').select('cursor').where('runId', '=', runId).executeTakeFirst();
      if (!run) return;
      for await (const step of prepare(db, run.cursor, STEPS_A_TURN)) {
        signal.throwIfAborted();
        if (!(await transact((tx) => advance(tx, runId, step, occasionOf(context))))) return;
      }
      throw new Postponed(clock.now());
    },
    async onGiveUp({ runId }, reason, tx) {
      await tx
        .updateTable('sweeps')
        .set({ failure: toJson(reason) })
        .where('runId', '=', runId)
        .execute();
    },
  };
}
