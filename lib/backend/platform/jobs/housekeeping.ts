import { z } from 'zod';
import { finishMerges } from '@/lib/backend/platform/store/search-merges';
import { DAY } from '@/lib/domain/time';
import { PRIORITY, type Job } from './job';

/** Deletes ended jobs, expired sessions, and files whose upload never ended, and tidies the search index. */
export const housekeeping: Job<object> = {
  kind: 'housekeeping',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '17 * * * *',
  async run(_payload, { db, clock, signal }) {
    const daysAgo = (days: number): number => clock.now() - days * DAY;
    const done = db.deleteFrom('jobs').where('status', '=', 'done').where('finishedAt', '<', daysAgo(3));
    // A timer's runs stay as long as failures do, as its history.
    await done.where('kind', 'not in', db.selectFrom('timers').select('kind')).execute();
    await db.deleteFrom('jobs').where('finishedAt', '<', daysAgo(30)).execute();
    await db.deleteFrom('sessions').where('expiresAt', '<', daysAgo(30)).execute();
    await db.deleteFrom('files').where('size', 'is', null).where('createdAt', '<', daysAgo(1)).execute();
    await finishMerges(db, signal);
  },
};
