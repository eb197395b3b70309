import { z } from 'zod';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { nextDue, wakeSource } from './job';
import { startDueRuns } from './start';

/** Starts the runs that are due, and wakes any source that has work but lost its job. */
export const collectSchedule: Job<object> = {
  kind: 'collect.schedule',
  payload: z.object({}),
  cron: '* * * * *',
  lane: 'collecting',
  async run(_payload, context) {
    const { db, clock } = context;
    await startDueRuns(context, clock.now());
    for (const { id } of await db.selectFrom('sources').select('id').execute()) {
      const dueAt = await nextDue(db, id);
      if (dueAt !== null && dueAt <= clock.now()) await wakeSource(db, id, clock.now());
    }
  },
};
