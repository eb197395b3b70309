import { Failure } from '@/lib/backend/platform/core/failure';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { lock } from '@/lib/backend/platform/store/dialect';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import type { SampleStatus } from '@/lib/contract/sample';
import type { Instant } from '@/lib/domain/time';
import { loadSample, removeSample } from './jobs';

export async function sampleStatus(db: Db): Promise<SampleStatus> {
  const sample = await db
    .selectFrom('sample')
    .select(({ selectFrom }) => [
      'state',
      'total',
      selectFrom('batchNotices')
        .select(({ fn }) => fn.countAll<number>().as('stored'))
        .whereRef('batchNotices.batchId', '=', 'sample.batchId')
        .as('stored'),
    ])
    .executeTakeFirst();
  return sample ? { ...sample, stored: sample.stored ?? 0 } : { state: 'absent', stored: 0, total: 0 };
}

function changeSample(db: Db, change: (tx: Db, sample?: Schema['sample']) => Promise<void>): Promise<SampleStatus> {
  return db.transaction().execute(async (tx) => {
    await lock(tx, 'sample');
    await change(tx, await tx.selectFrom('sample').selectAll().executeTakeFirst());
    return sampleStatus(tx);
  });
}

export function requestSample(db: Db, ownerId: string | null, now: Instant): Promise<SampleStatus> {
  return changeSample(db, async (tx, sample) => {
    if (sample?.state === 'removing') throw new Failure('conflict', { key: 'sample.stillRemoving' });
    if (sample && sample.state !== 'failed') return;
    const batchId = sample?.batchId ?? (await createBatch(tx, { kind: 'sample', name: 'sample', ownerId }, now)).id;
    await tx
      .insertInto('sample')
      .values({ batchId, state: 'loading', total: 0 })
      .onConflict((conflict) => conflict.column('batchId').doUpdateSet({ state: 'loading' }))
      .execute();
    await enqueue(tx, loadSample, { batchId }, { now });
  });
}

export function requestRemoval(db: Db, now: Instant): Promise<SampleStatus> {
  return changeSample(db, async (tx, sample) => {
    if (!sample || sample.state === 'removing') return;
    await tx.updateTable('sample').set({ state: 'removing' }).execute();
    await enqueue(tx, removeSample, { batchId: sample.batchId }, { now });
  });
}
