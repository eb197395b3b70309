import { newId } from '@/lib/backend/platform/core/ids';
import { enqueue, isQueued } from '@/lib/backend/platform/jobs/queue';
import type { Watcher } from '@/lib/backend/records/projects/watcher';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { stageOf } from '@/lib/domain/project-stages';
import type { Instant } from '@/lib/domain/time';
import { refreshForecasts } from './job';

const JOB_KEY = 'stale';

/** Has the forecasts of these buyers worked out again. Call it under the notices' lock. */
async function markStale(tx: Db, groupIds: string[], now: Instant): Promise<void> {
  // The oldest marks are taken first, so a busy buyer cannot hold up the others.
  const mark = `${now}:${newId()}`;
  for (const ids of inSlices([...new Set(groupIds)])) {
    await tx
      .insertInto('staleForecasts')
      .values(ids.map((groupId) => ({ groupId, mark })))
      .onConflict((conflict) => conflict.column('groupId').doUpdateSet({ mark }))
      .execute();
  }
  // On PostgreSQL, queueing would wait for a running job's row, while that job waits for our lock.
  if (groupIds.length > 0 && !(await isQueued(tx, refreshForecasts, JOB_KEY))) {
    await enqueue(tx, refreshForecasts, {}, { now, key: JOB_KEY });
  }
}

/** The same for the groups of these notices, and for any other whose forecasts rest on them or were closed by them. */
async function markNoticesStale(tx: Db, noticeIds: string[], now: Instant): Promise<void> {
  for (const ids of inSlices(noticeIds)) {
    const own = await tx
      .selectFrom('notices')
      .leftJoin('noticeCompanies', (join) => join.onRef('noticeId', '=', 'notices.id').on('role', '=', 'buyer'))
      .leftJoin('companies', 'companies.id', 'companyId')
      .select(['notices.id', 'mainId', 'type'])
      .where('notices.id', 'in', ids)
      .execute();
    const former = await tx
      .selectFrom('forecasts')
      .select('groupId')
      .where(({ or, eb }) => or([eb('noticeId', 'in', ids), eb('closedById', 'in', ids)]))
      .execute();
    const groupIds = own.flatMap(({ id, mainId, type }) => mainId ?? (stageOf(type) === 'intention' ? id : []));
    await markStale(tx, [...groupIds, ...former.map(({ groupId }) => groupId)], now);
  }
}

export const forecastDerivation: Derivation = {
  stored: (tx, notices, { now }) =>
    markNoticesStale(
      tx,
      notices.map(({ id }) => id),
      now,
    ),
  removing: (tx, ids, { now }) => markNoticesStale(tx, ids, now),
  reclassified: (tx, ids, { now }) => markNoticesStale(tx, ids, now),
  companiesRegrouped: (tx, mainIds, { now }) => markStale(tx, mainIds, now),
};

/** A result that names no buyer, or staff's split or merge, changes a project without a notice of its buyer. */
export const forecastWatcher: Watcher = {
  projectsChanged: (tx, changes, now) =>
    markNoticesStale(
      tx,
      changes.map(({ id }) => id),
      now,
    ),
};
