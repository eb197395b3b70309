import type { Db } from '@/lib/backend/platform/store/schema';
import { DAY, formatDay, startOf, startOfDay, type Instant } from '@/lib/domain/time';
import { dailyCounts } from './figures';

const HISTORY = 90 * DAY;

/** With fewer days of notices than this, nothing is usual yet. */
const LEAST_ACTIVE_DAYS = 5;

function workingDaysBetween(after: Instant, before: Instant): number {
  let count = 0;
  for (let day = after + DAY; day < before; day += DAY) {
    if (new Date(formatDay(day)).getUTCDay() % 6 !== 0) count++;
  }
  return count;
}

/** Given the days with notices, oldest first: whether more than twice the usual working days have passed without one. */
export function isUnusuallySilent(activeDays: string[], now: Instant): boolean {
  const days = activeDays.flatMap((day) => startOf(day) ?? []);
  if (days.length < LEAST_ACTIVE_DAYS) return false;
  const gaps = days.map((day, index) => workingDaysBetween(day, days[index + 1] ?? startOfDay(now)));
  const current = gaps.pop() ?? 0;
  // The longest tenth is left out, or one public holiday would excuse weeks of silence.
  const usual = gaps.sort((a, b) => a - b)[Math.floor(gaps.length * 0.9)] ?? 0;
  return current > 2 * usual;
}

/** The last day with a notice, if the source has been silent since for longer than is usual for it. */
export async function silentSince(db: Db, sourceId: string, now: Instant): Promise<string | null> {
  const { newest } = await db
    .selectFrom('sourceNotices')
    .select(({ fn }) => fn.max<string | null>('publishedAt').as('newest'))
    .where('sourceId', '=', sourceId)
    .where('publishedAt', '<', formatDay(now + DAY))
    .executeTakeFirstOrThrow();
  const last = startOf(newest ?? '');
  if (last === null || last >= startOfDay(now) - DAY) return null;
  const days = [...(await dailyCounts(db, sourceId, last - HISTORY, last)).keys()];
  return isUnusuallySilent(days, now) ? formatDay(last) : null;
}
