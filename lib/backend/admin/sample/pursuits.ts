import { isOpen } from '@/lib/backend/records/notices/conditions';
import { ownPursuit, start } from '@/lib/backend/sales/pursuits/follow';
import type { Searcher } from '@/lib/backend/sales/search/searcher';
import type { PursuitStage } from '@/lib/domain/pursuits';
import { TYPE } from '@/lib/domain/notice-types';
import { DAY } from '@/lib/domain/time';

const STAGES: PursuitStage[] = ['submitted', 'bid', 'bid', 'watching', 'watching', 'watching'];
/** The last has lain so long that it counts as stalled. */
const LEFT_FOR = 8 * DAY;

/** Follows a few open tenders. The nearer the deadline, the later the stage. */
export async function addSamplePursuits({ db, userId, now }: Searcher): Promise<void> {
  const tenders = await db
    .selectFrom('notices')
    .select(['id', 'projectId', 'title', 'budget'])
    .where('sample', '=', 1)
    .where('originalId', 'is', null)
    .where('type', '<', TYPE.result)
    .where(isOpen(now))
    .orderBy('bidDeadline')
    .limit(STAGES.length)
    .execute();
  for (const [at, tender] of tenders.entries()) {
    if (await ownPursuit(db, userId, tender.projectId)) continue;
    const followedAt = at === tenders.length - 1 ? now - LEFT_FOR : now;
    const { id } = await start({ db, actor: { userId }, now: followedAt }, tender, {
      ownerId: userId,
      what: { key: 'sample.listed' },
    });
    const price = STAGES[at] !== 'watching' && tender.budget ? Math.round(tender.budget * 0.94) : null;
    await db.updateTable('pursuits').set({ stage: STAGES[at], price }).where('id', '=', id).execute();
  }
}
