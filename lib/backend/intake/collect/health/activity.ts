import { sql } from 'kysely';
import type { Db } from '@/lib/backend/platform/store/schema';
import { MINUTE, type Instant } from '@/lib/domain/time';

/** Two cheap counts that move with every request, for a page that follows the work. */
export async function activityOf(
  db: Db,
  sourceId: string | undefined,
  now: Instant,
): Promise<{ busy: boolean; mark: string }> {
  const ofSource = sourceId ? sql<boolean>`${sql.ref('sourceId')} = ${sourceId}` : sql<boolean>`1 = 1`;
  const [runs, { waiting }] = await Promise.all([
    db.selectFrom('sourceRuns').select('pages').where('status', '=', 'running').where(ofSource).orderBy('id').execute(),
    db
      .selectFrom('sourceBacklog')
      .select(({ fn }) => fn.countAll<number>().as('waiting'))
      .where('dueAt', '<=', now + MINUTE)
      .where(ofSource)
      .executeTakeFirstOrThrow(),
  ]);
  return { busy: runs.length + waiting > 0, mark: [waiting, ...runs.map(({ pages }) => pages)].join() };
}
