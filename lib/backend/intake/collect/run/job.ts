import { z } from 'zod';
import { Postponed, PRIORITY, type Job, type JobContext } from '@/lib/backend/platform/jobs/job';
import { enqueue, hasten } from '@/lib/backend/platform/jobs/queue';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';
import type { Source } from '../tables';
import { fetchBacklogItem } from './backlog';
import { readListPage } from './list-page';
import { rankOfList } from './ranks';

/** When the source next has something to fetch. Null when it has nothing. */
export async function nextDue(db: Db, sourceId: string): Promise<Instant | null> {
  const rows = await db
    .selectFrom('sourceRuns')
    .select(({ fn }) => fn.min<Instant | null>('dueAt').as('dueAt'))
    .where('sourceId', '=', sourceId)
    .where('status', '=', 'running')
    .unionAll(
      db
        .selectFrom('sourceBacklog')
        .select(({ fn }) => fn.min<Instant | null>('dueAt').as('dueAt'))
        .where('sourceId', '=', sourceId),
    )
    .execute();
  const times = rows.flatMap(({ dueAt }) => dueAt ?? []);
  return times.length > 0 ? Math.min(...times) : null;
}

/** Makes the source's most urgent request, and tells whether any was due. */
async function fetchNext(source: Source, context: JobContext): Promise<boolean> {
  const { db, clock } = context;
  const run = await db
    .selectFrom('sourceRuns')
    .selectAll()
    .where('sourceId', '=', source.id)
    .where('status', '=', 'running')
    .where('dueAt', '<=', clock.now())
    .orderBy((runs) => runs.case('kind').when('live').then(0).else(1).end())
    .orderBy('startedAt')
    .executeTakeFirst();
  const item = await db
    .selectFrom('sourceBacklog')
    .selectAll()
    .where('sourceId', '=', source.id)
    .where('dueAt', '<=', clock.now())
    .orderBy('rank')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (item && (!run || item.rank < rankOfList(run.kind))) await fetchBacklogItem(source, item, context);
  else if (run) await readListPage(source, run, context);
  return Boolean(item ?? run);
}

/**
 * One request of one source. A source has a single job, however long its backlog, so it never has two requests in
 * flight. Each job queues the next at the back, so that sources which share a host take turns.
 */
export const collectStep: Job<{ sourceId: string }> = {
  kind: 'collect.step',
  payload: z.object({ sourceId: z.string() }),
  priority: (PRIORITY.normal + PRIORITY.background) / 2,
  lane: 'collecting',
  async run({ sourceId }, context) {
    const { db, clock, finish } = context;
    const source = await db.selectFrom('sources').selectAll().where('id', '=', sourceId).executeTakeFirst();
    if (!source) return;
    if (source.restUntil <= clock.now() && (await fetchNext(source, context))) {
      await finish((tx) => enqueue(tx, collectStep, { sourceId }, { now: clock.now(), key: sourceId }));
      return;
    }
    const dueAt = await nextDue(db, sourceId);
    // Work that arrives while this job is in hand cannot hasten it, so it never sleeps long.
    if (dueAt !== null) throw new Postponed(Math.min(Math.max(dueAt, source.restUntil), clock.now() + MINUTE));
  },
};

export async function wakeSource(tx: Db, sourceId: string, now: Instant): Promise<void> {
  if (!(await enqueue(tx, collectStep, { sourceId }, { now, key: sourceId }))) await hasten(tx, collectStep, sourceId);
}
