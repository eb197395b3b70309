import { z } from 'zod';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Job } from '@/lib/backend/platform/jobs/job';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Outcome } from './tables';
import { trySource } from './try-source';

const payload = z.object({ id: z.string(), sourceId: z.string() });

type Part = z.output<typeof payload>;

async function settle(tx: Db, part: Part, outcome: Outcome, recording: string | null): Promise<void> {
  await tx
    .updateTable('sourceTrials')
    .set({ outcome: toJson(outcome), recording })
    .where((row) => row.and(part))
    .execute();
}

/** One job a source, so that different hosts are tried side by side. */
export const trialJob: Job<Part> = {
  kind: 'collect.trial',
  payload,
  async run(part, context) {
    const source = await context.db
      .selectFrom('sources')
      .selectAll()
      .where('id', '=', part.sourceId)
      .executeTakeFirst();
    if (!source) return;
    const { outcome, recording } = await trySource(context, source);
    await context.finish((tx) => settle(tx, part, outcome, recording));
  },
  onGiveUp: (part, problem, tx) => settle(tx, part, { verdict: 'tryLater', problem, notices: [] }, null),
};
