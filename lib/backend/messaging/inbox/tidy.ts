import { z } from 'zod';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { DAY } from '@/lib/domain/time';

const KEPT_FOR = 180 * DAY;

/** Deletes old notices and messages. A to-do stays until it is done. */
export const tidyInbox: Job<object> = {
  kind: 'tidyInbox',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '23 3 * * *',
  async run(_payload, { db, clock }) {
    await db
      .deleteFrom('inboxItems')
      .where('createdAt', '<', clock.now() - KEPT_FOR)
      .where('tab', '!=', 'todos')
      .execute();
  },
};
