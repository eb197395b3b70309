import { ZodError } from 'zod';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { translatorFor } from '@/lib/backend/platform/core/wording';
import { createBatch } from '@/lib/backend/records/notices/batches';
import { lock } from '@/lib/backend/platform/store/dialect';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';
import { collectConfig } from '../config';
import { clearBackfillAlert, raiseProblem } from '../health/alerts';
import { filtersOf, getSource, nameOf, siteOf } from '../sources/open';
import type { Plan, Run, RunNote, Source } from '../tables';
import { LONGEST_BACK_OFF } from './back-off';
import { wakeSource } from './job';
import { checkRange, recentDays, type DateRange } from './range';
import { FIRST_PLACE, resumed } from './walks';

/** Gives the id of the same run if that is already under way. */
async function openRun(services: Services, source: Source, range?: DateRange): Promise<string> {
  const { db, clock, settings } = services;
  const { ourRegions } = await readConfig(services, collectConfig);
  const feeds = siteOf(source, settings).feeds.map(({ key }) => key);
  const plan: Plan = { feeds, regions: ourRegions, everywhere: !source.ourRegionsOnly, ...range };
  if (!range && filtersOf(source).capped) plan.recent = recentDays(source, clock.now());
  const kind = range ? 'backfill' : 'live';
  return db.transaction().execute(async (tx) => {
    const now = clock.now();
    await lock(tx, `source ${source.id}`);
    await wakeSource(tx, source.id, now);
    let same = tx.selectFrom('sourceRuns').select('id').where('sourceId', '=', source.id);
    same = range ? same.where('plan', '=', toJson(plan)) : same.where('kind', '=', 'live');
    const running = await same.where('status', '=', 'running').executeTakeFirst();
    if (running) return running.id;
    if (range) await clearBackfillAlert(tx, source.id);
    const name = nameOf(source, translatorFor(settings.WORKBENCH_LANG));
    const { id } = await createBatch(tx, { kind: 'run', name, ownerId: null }, now);
    await tx
      .insertInto('sourceRuns')
      .values({
        ...{ id, sourceId: source.id, kind, status: 'running', plan: toJson(plan), cursor: toJson(FIRST_PLACE) },
        ...{ dueAt: 0, pages: 0, listed: 0, added: 0, notes: toJson<RunNote[]>([]), startedAt: now },
      })
      .execute();
    return id;
  });
}

/** Someone asked for this: end the source's rest, and give what had failed another chance. */
async function startAfresh(db: Db, sourceId: string): Promise<void> {
  await db.updateTable('sources').set({ restUntil: 0 }).where('id', '=', sourceId).execute();
  await db
    .updateTable('sourceBacklog')
    .set({ dueAt: 0, tries: 0 })
    .where('sourceId', '=', sourceId)
    .where((item) => item.or([item('dueAt', 'is', null), item('tries', '>', 0)]))
    .execute();
}

/** Starts a run that someone asked for: for what is new, or over a range of days. It gives the run's id. */
export async function startRun(services: Services, source: Source, range?: DateRange): Promise<string> {
  const days = range && checkRange(range, services.clock.now());
  await startAfresh(services.db, source.id);
  return openRun(services, source, days);
}

/** Starts the runs whose time has come. */
export async function startDueRuns(services: Services, now: Instant): Promise<void> {
  // A source stays due while it runs. Were it taken, its run might end before its turn here, and be repeated at once.
  const running = services.db
    .selectFrom('sourceRuns')
    .select('sourceId')
    .where((run) => run.and({ kind: 'live', status: 'running' }));
  const enabled = services.db.selectFrom('sources').selectAll().where('enabledAt', 'is not', null);
  const sources = await enabled.where('id', 'not in', running).execute();
  for (const source of sources) {
    const clockWasSetBack = source.nextRunAt > now + source.intervalMinutes * MINUTE + LONGEST_BACK_OFF;
    if (source.nextRunAt > now && !clockWasSetBack) continue;
    // One source whose settings no longer hold must not stop the others.
    await openRun(services, source).catch(async (error: unknown) => {
      services.log.error({ err: error, source: source.id }, 'run not started');
      if (error instanceof ZodError) await raiseProblem(services.db, source, { key: 'collect.badSettings' }, now);
    });
  }
}

/** Goes on with a back-fill that failed or was stopped, from the pages that it lacks. */
export async function resumeRun({ db, clock }: Services, run: Run): Promise<void> {
  if (run.kind !== 'backfill' || run.status === 'done') throw new Failure('conflict', { key: 'collect.notResumable' });
  await startAfresh(db, run.sourceId);
  const cursor = toJson(resumed(fromJson(run.cursor)));
  const notes = toJson(fromJson(run.notes).filter(({ level }) => level !== 'error'));
  await db.transaction().execute(async (tx) => {
    await tx
      .updateTable('sourceRuns')
      .set({ status: 'running', cursor, notes, dueAt: 0, finishedAt: null })
      .where('id', '=', run.id)
      .where('status', '!=', 'running')
      .execute();
    await clearBackfillAlert(tx, run.sourceId);
    await wakeSource(tx, run.sourceId, clock.now());
  });
}

/** A live run that is stopped comes round again after its source's interval. */
export async function stopRun(db: Db, { id, kind, sourceId }: Run, now: Instant): Promise<void> {
  await db
    .updateTable('sourceRuns')
    .set({ status: 'stopped', finishedAt: now })
    .where('id', '=', id)
    .where('status', '=', 'running')
    .execute();
  if (kind !== 'live') return;
  const nextRunAt = now + (await getSource(db, sourceId)).intervalMinutes * MINUTE;
  await db.updateTable('sources').set({ nextRunAt }).where('id', '=', sourceId).execute();
}
