import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { READ_FIELDS, type SourceFigures } from '@/lib/contract/sources';
import { DAY, formatDay, MINUTE, type Instant } from '@/lib/domain/time';

/** Delay and shares are those of a source's newest notices. */
const SAMPLE = 200;

/** A source's notices by day of publication, oldest first. Days without any are left out. */
export async function dailyCounts(db: Db, sourceId: string, from: Instant, to: Instant): Promise<Map<string, number>> {
  const rows = await db
    .selectFrom('sourceNotices')
    .select(({ fn, ref }) => [
      sql<string>`substr(${ref('publishedAt')}, 1, 10)`.as('day'),
      fn.countAll<number>().as('count'),
    ])
    .where('sourceId', '=', sourceId)
    .where('publishedAt', '>=', formatDay(from))
    .where('publishedAt', '<', formatDay(to + DAY))
    .groupBy('day')
    .orderBy('day')
    .execute();
  return new Map(rows.map(({ day, count }) => [day, count]));
}

export function lastDays(count: number, now: Instant): string[] {
  return Array.from({ length: count }, (_, index) => formatDay(now - (count - 1 - index) * DAY));
}

export async function figuresOf(db: Db, sourceId: string, days: number, now: Instant): Promise<SourceFigures> {
  const counts = await dailyCounts(db, sourceId, now - (days - 1) * DAY, now);
  const newest = await db
    .selectFrom('sourceNotices')
    .innerJoin('notices', 'notices.id', 'noticeId')
    .select([...READ_FIELDS, 'delayMs'])
    .where('sourceId', '=', sourceId)
    .orderBy('sourceNotices.publishedAt', 'desc')
    .limit(SAMPLE)
    .execute();
  const delays = newest.flatMap(({ delayMs }) => delayMs ?? []).sort((a, b) => a - b);
  const median = delays[Math.floor(delays.length / 2)];
  const shareOf = (field: (typeof READ_FIELDS)[number]): number =>
    newest.filter((notice) => notice[field] !== null).length / newest.length;
  return {
    daily: lastDays(days, now).map((day) => ({ day, count: counts.get(day) ?? 0 })),
    delayMinutes: median === undefined ? null : Math.round(median / MINUTE),
    fieldsRead: newest.length > 0 ? READ_FIELDS.map((field) => ({ field, share: shareOf(field) })) : [],
  };
}
