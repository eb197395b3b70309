import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';

/** How many attempts were counted against a subject since some time, and until when they make it wait. */
export async function attemptsOn(
  db: Db,
  subject: string,
  since: Instant,
): Promise<{ count: number; waitUntil: Instant }> {
  const { count, waitUntil } = await db
    .selectFrom('attempts')
    .select(({ fn }) => [fn.countAll<number>().as('count'), fn.max<Instant | null>('waitUntil').as('waitUntil')])
    .where('subject', '=', subject)
    .where('madeAt', '>', since)
    .executeTakeFirstOrThrow();
  return { count, waitUntil: waitUntil ?? 0 };
}

export async function countAttempt(db: Db, subject: string, now: Instant, waitUntil = 0): Promise<void> {
  await db.insertInto('attempts').values({ subject, madeAt: now, waitUntil }).execute();
}

export async function forgetAttempts(db: Db, subjects: string[]): Promise<void> {
  await db.deleteFrom('attempts').where('subject', 'in', subjects).execute();
}
