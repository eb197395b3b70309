import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Forecast, Intention } from '@/lib/contract/forecasts';
import { stageOf } from '@/lib/domain/project-stages';
import type { Instant } from '@/lib/domain/time';
import { forecastOf } from './list';
import type { ForecastRow } from './work-out';

export const notFound = (): Failure => new Failure('notFound', { key: 'forecasts.notFound' });

const selectRow = compiledOnce((db, id: string) => db.selectFrom('forecasts').selectAll().where('id', '=', id));

export async function findRow(db: Db, id: string): Promise<ForecastRow | undefined> {
  return (await selectRow(db, id))[0];
}

export async function findForecast(db: Db, id: string, now: Instant): Promise<Forecast> {
  const row = await findRow(db, id);
  if (!row) throw notFound();
  return forecastOf(row, now);
}

export async function findIntention(db: Db, id: string, now: Instant): Promise<Intention> {
  const notice = await db
    .selectFrom('notices')
    .select(['id', 'title', 'source', 'buyer', 'region', 'publishedAt', 'type', 'originalId'])
    .where('id', '=', (await findRow(db, id))?.noticeId ?? id)
    .executeTakeFirst();
  if (!notice || stageOf(notice.type) !== 'intention') throw notFound();
  const { publishedAt, type, originalId, ...shown } = notice;
  const items = await db
    .selectFrom('forecasts')
    .selectAll()
    .where('noticeId', '=', originalId ?? notice.id)
    .orderBy('position')
    .execute();
  return { notice: { ...shown, day: publishedAt.slice(0, 10) }, items: items.map((row) => forecastOf(row, now)) };
}
