import { Failure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import { clearBackfillAlert, clearProblem } from '../health/alerts';
import { startRun } from '../run/start';
import { FIRST_PLACE } from '../run/walks';
import type { Source } from '../tables';
import { getSource, isBuiltIn, portalOf, repairOf } from './open';

async function stopRuns(tx: Db, sourceId: string, now: Instant): Promise<void> {
  await tx
    .updateTable('sourceRuns')
    .set({ status: 'stopped', finishedAt: now })
    .where('sourceId', '=', sourceId)
    .where('status', '=', 'running')
    .execute();
}

async function clearAlerts(tx: Db, source: Source): Promise<void> {
  await clearProblem(tx, source);
  await clearBackfillAlert(tx, source.id);
}

/** Switching on starts a run at once. Switching off stops all fetching, and keeps the place. */
export async function switchSource(services: Services, id: string, enabled: boolean): Promise<void> {
  const source = await getSource(services.db, id);
  const now = services.clock.now();
  if (enabled) {
    await services.db
      .updateTable('sources')
      .set({ enabledAt: source.enabledAt ?? now })
      .where('id', '=', id)
      .execute();
    await startRun(services, source);
    return;
  }
  await services.db.transaction().execute(async (tx) => {
    await tx.updateTable('sources').set({ enabledAt: null }).where('id', '=', id).execute();
    await clearAlerts(tx, source);
    await stopRuns(tx, id, now);
    await tx.updateTable('sourceBacklog').set({ dueAt: null }).where('sourceId', '=', id).execute();
  });
}

export interface SourceChanges extends Partial<
  Pick<Source, 'name' | 'intervalMinutes' | 'ourRegionsOnly' | 'withAttachments'>
> {
  settings?: Record<string, unknown>;
}

/** Wrong settings throw a `ZodError`. An enabled source then runs soon, so that a mistake shows at once. */
export async function changeSource(db: Db, source: Source, { settings, ...changes }: SourceChanges): Promise<void> {
  if (settings) portalOf(source).settings.parse(settings);
  // Rules and a built-in reader walk different lists, so a run cannot go on from one to the other.
  if (settings && source.portal !== 'custom' && !settings.rules !== !repairOf(source)) {
    await db
      .updateTable('sourceRuns')
      .set(({ ref }) => ({ status: 'stopped', finishedAt: ref('startedAt'), cursor: toJson(FIRST_PLACE) }))
      .where('sourceId', '=', source.id)
      .where('status', '=', 'running')
      .execute();
  }
  await db
    .updateTable('sources')
    .set({ ...changes, settings: settings ? toJson(settings) : source.settings, nextRunAt: 0 })
    .where('id', '=', source.id)
    .execute();
  // Whoever saves a source has looked at it: what it gives next is its new habit.
  await db.deleteFrom('sourceHabits').where('sourceId', '=', source.id).execute();
}

/** Its notices stay. */
export async function deleteSource(db: Db, source: Source): Promise<void> {
  if (isBuiltIn(source)) throw new Failure('conflict', { key: 'collect.builtInStays' });
  await clearAlerts(db, source);
  await db.deleteFrom('sources').where('id', '=', source.id).execute();
}
