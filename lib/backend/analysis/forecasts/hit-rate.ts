import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { remembered } from '@/lib/backend/platform/store/memory';
import type { HitRate } from '@/lib/contract/forecasts';
import { LEAST_JUDGED } from '@/lib/domain/forecasts';
import type { Condition } from '@/lib/backend/platform/store/conditions';

/** A call that came before the window closes its forecast, but counts as a miss. */
export const isHit: Condition = sql`"closedOn" between "windowStart" and "windowEnd"`;

/** A yearly forecast is judged once the notices reach past its window, and no sooner if it has already hit. */
export async function judging(db: Db, today: string): Promise<{ isJudged: Condition; sample: boolean }> {
  const newestOf = (sample: 0 | 1): Promise<{ publishedAt: string } | undefined> =>
    db
      .selectFrom('notices')
      .select('publishedAt')
      .where('sample', '=', sample)
      .orderBy('sortKey', 'desc')
      .limit(1)
      .executeTakeFirst();
  const real = await newestOf(0);
  const newest = real ?? (await newestOf(1));
  const [reach] = [today, newest?.publishedAt.slice(0, 10) ?? today].sort();
  const sample = newest !== real;
  return { sample, isJudged: sql`kind = 'recurring' and "lapsesOn" <= ${reach} and sample = ${Number(sample)}` };
}

export const hitRate = remembered(async (db, today: string): Promise<HitRate> => {
  const { isJudged, sample } = await judging(db, today);
  const { judged, hits } = await db
    .selectFrom('forecasts')
    .select([sql<number>`count(*)`.as('judged'), sql<number>`count(case when ${isHit} then 1 end)`.as('hits')])
    .where(isJudged)
    .executeTakeFirstOrThrow();
  return { judged, hits, sample, rate: judged >= LEAST_JUDGED ? hits / judged : null };
});
