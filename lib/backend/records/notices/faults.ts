import { z } from 'zod';
import type { Job } from '@/lib/backend/platform/jobs/job';
import type { Db } from '@/lib/backend/platform/store/schema';

/** Logs a rule's exception. It is a job so that a fault is logged once, and only if its notice was stored. */
export const logReaderFault: Job<{ noticeId: string; fault: string }> = {
  kind: 'logReaderFault',
  payload: z.object({ noticeId: z.string(), fault: z.string() }),
  run: (payload, { log }) => Promise.resolve(log.error(payload, 'the reader failed on a notice')),
};

export async function countReaderFaults(db: Db): Promise<number> {
  const { count } = await db
    .selectFrom('readings')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('fault', 'is not', null)
    .executeTakeFirstOrThrow();
  return count;
}
