import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { SourceState } from '@/lib/contract/sources';
import { HOUR, MINUTE, type Instant } from '@/lib/domain/time';
import type { Source } from '../tables';

/** A run may take this long, or three intervals if that is more, before its source counts as overdue. */
const GRACE = 3 * HOUR;

/** It needs no worker to notice this, so it also shows when the worker itself has stopped. */
function isOverdue({ enabledAt, lastSuccessAt, intervalMinutes }: Source, now: Instant): boolean {
  return now - Math.max(lastSuccessAt ?? 0, enabledAt ?? 0) > Math.max(GRACE, 3 * intervalMinutes * MINUTE);
}

export function stateOf(source: Source, now: Instant): SourceState {
  if (source.enabledAt === null) return 'off';
  if (source.failedRuns > 0) return 'failing';
  if (source.problem) return fromJson(source.problem).key === 'collect.silent' ? 'silent' : 'failing';
  if (isOverdue(source, now)) return 'overdue';
  return source.lastSuccessAt === null ? 'starting' : 'healthy';
}

const sourcesInUse = remembered((db) =>
  db.selectFrom('sources').selectAll().where('enabledAt', 'is not', null).orderBy('id').execute(),
);

/** Staff are not told of a run or two that a portal's hiccup cost. */
export async function staleSources(db: Db, now: Instant): Promise<Source[]> {
  const sources = await sourcesInUse(db);
  return sources.filter((source) => source.problem !== null || isOverdue(source, now));
}
