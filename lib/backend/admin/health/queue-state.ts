import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';

export interface QueueState {
  due: number;
  running: number;
  failed: number;
  /** In milliseconds. It grows when no worker runs. */
  longestWait: number;
}

export async function queueState(db: Db, now: Instant): Promise<QueueState> {
  const isDue = sql<boolean>`status = 'open' and "runAt" <= ${now}`;
  const dueSince = sql<Instant>`case when "runAt" > "createdAt" then "runAt" else "createdAt" end`;
  const { oldest, ...counts } = await db
    .selectFrom('jobs')
    .select(({ fn }) => [
      fn.countAll<number>().filterWhere(isDue).as('due'),
      fn.count<number>('lease').filterWhere('runAt', '>', now).as('running'),
      fn.countAll<number>().filterWhere('status', '=', 'failed').as('failed'),
      fn.min<Instant | null>(dueSince).filterWhere(isDue).as('oldest'),
    ])
    .where('status', 'in', ['open', 'failed'])
    .executeTakeFirstOrThrow();
  return { ...counts, longestWait: Math.max(now - (oldest ?? now), 0) };
}
