import { z } from 'zod';
import { occasionOf } from '@/lib/backend/platform/services';
import { parseRecord } from '@/lib/backend/reading/record/record';
import type { Job } from '@/lib/backend/platform/jobs/job';
import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { ingestNotices, type IncomingNotice } from '@/lib/backend/records/notices/ingest';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { furnish, unfurnish } from './furnish';
import { generateSample } from './generate';
import { sampleWorks } from './works';
import { attachSampleDocuments } from './documents';

const payload = z.object({ batchId: z.string() });

type SampleJob = Job<z.output<typeof payload>>;
type State = Schema['sample']['state'];

/** Rolls back a part of the load that was overtaken by a request to remove the sample. */
class NoLongerWanted extends Error {}

async function changeIfIn(tx: Db, batchId: string, state: State, changes: Partial<Schema['sample']>): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('sample')
    .set(changes)
    .where('batchId', '=', batchId)
    .where('state', '=', state)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export const loadSample: SampleJob = {
  kind: 'sample.load',
  payload,
  async run({ batchId }, context) {
    const batch = await context.db.selectFrom('batches').selectAll().where('id', '=', batchId).executeTakeFirst();
    if (!batch) return;
    // Dated from the request, so that a second try invents the very same notices.
    const rows = [...generateSample(batch.createdAt).map(({ row }) => row), ...sampleWorks(batch.createdAt)];
    const notices = rows.flatMap((row): IncomingNotice[] => {
      const parsed = parseRecord(row);
      return 'record' in parsed ? [{ row, record: parsed.record }] : [];
    });
    try {
      await ingestNotices(context, batch, notices, {
        transact: context.transact,
        async alongside(tx) {
          context.signal.throwIfAborted();
          if (!(await changeIfIn(tx, batchId, 'loading', { total: notices.length }))) throw new NoLongerWanted();
        },
      });
      await attachSampleDocuments(context);
    } catch (error) {
      if (!(error instanceof NoLongerWanted)) throw error;
    }
    await context.finish(async (tx) => {
      if (await changeIfIn(tx, batchId, 'loading', { state: 'loaded' }))
        await furnish(tx, batch.ownerId, occasionOf(context));
    });
  },
  async onGiveUp({ batchId }, _reason, tx) {
    await changeIfIn(tx, batchId, 'loading', { state: 'failed' });
  },
};

export const removeSample: SampleJob = {
  kind: 'sample.remove',
  payload,
  async run({ batchId }, context) {
    await withdrawBatch(context, batchId, (work) => {
      context.signal.throwIfAborted();
      return context.transact(work);
    });
    await context.finish(async (tx) => {
      await unfurnish(tx);
      await tx.deleteFrom('batches').where('id', '=', batchId).execute();
    });
  },
  async onGiveUp({ batchId }, _reason, tx) {
    await changeIfIn(tx, batchId, 'removing', { state: 'failed' });
  },
};
