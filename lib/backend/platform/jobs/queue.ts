import type { Selectable, Updateable } from 'kysely';
import { newId } from '@/lib/backend/platform/core/ids';
import { skipLocked } from '@/lib/backend/platform/store/dialect';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { SECOND, type Instant } from '@/lib/domain/time';
import { PRIORITY, type Job } from './job';

export const LEASE = 30 * SECOND;

export type ClaimedJob = Selectable<Schema['jobs']>;

export interface QueueOptions {
  now: Instant;
  runAt?: Instant;
  priority?: number;
  /** While a job of this kind and key is open, no second one is queued. */
  key?: string;
}

/** Call this in the transaction that causes the job. It tells whether the job was queued. */
export async function enqueue<Payload>(
  tx: Db,
  job: Pick<Job<Payload>, 'kind' | 'payload' | 'priority'>,
  payload: Payload,
  options: QueueOptions,
): Promise<boolean> {
  const queued = await tx
    .insertInto('jobs')
    .values({
      kind: job.kind,
      payload: JSON.stringify(payload),
      uniqueKey: options.key === undefined ? null : `${job.kind}:${options.key}`,
      status: 'open',
      priority: options.priority ?? job.priority ?? PRIORITY.normal,
      runAt: options.runAt ?? 0,
      tries: 0,
      createdAt: options.now,
    })
    .onConflict((conflict) => conflict.column('uniqueKey').doNothing())
    .returning('id')
    .executeTakeFirst();
  return queued !== undefined;
}

/** Whether a job of this kind and key is waiting or running. */
export async function isQueued(db: Db, job: Pick<Job, 'kind'>, key: string): Promise<boolean> {
  const open = db.selectFrom('jobs').select('id').where('uniqueKey', '=', `${job.kind}:${key}`);
  return (await open.executeTakeFirst()) !== undefined;
}

/** Makes a keyed job that is waiting due at once. One that a worker has in hand is left alone. */
export async function hasten(tx: Db, job: Pick<Job, 'kind'>, key: string): Promise<void> {
  await tx
    .updateTable('jobs')
    .set({ runAt: 0 })
    .where('uniqueKey', '=', `${job.kind}:${key}`)
    .where('lease', 'is', null)
    .execute();
}

/** Takes the most urgent job that is due, or whose last worker let its lease run out. */
export async function claim(db: Db, kinds: string[], now: Instant): Promise<ClaimedJob | undefined> {
  const next = db
    .selectFrom('jobs')
    .select('id')
    .where('status', '=', 'open')
    .where('runAt', '<=', now)
    .where('kind', 'in', kinds)
    .orderBy('priority')
    .orderBy('id')
    .limit(1);
  // An idle worker only reads, and so leaves SQLite's write lock to others.
  if (!(await next.executeTakeFirst())) return undefined;
  return db
    .updateTable('jobs')
    .set((row) => ({ lease: newId(), runAt: now + LEASE, tries: row('tries', '+', 1) }))
    .where('id', '=', next.modifyEnd(skipLocked(db)))
    .returningAll()
    .executeTakeFirst();
}

/** Changes a job only if this claim is still the latest, and tells whether it was. */
export async function updateIfHeld(db: Db, job: ClaimedJob, changes: Updateable<Schema['jobs']>): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set(changes)
    .where('id', '=', job.id)
    .where('lease', '=', job.lease)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
