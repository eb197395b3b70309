import { z } from 'zod';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { PREVIEW_DAYS } from '@/lib/domain/subscriptions';
import { DAY } from '@/lib/domain/time';

/** By then a notice counts as a back-fill, so forgetting its hit cannot make it alert again. */
export const tidySubscriptions: Job<object> = {
  kind: 'tidySubscriptions',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '37 3 * * *',
  async run(_payload, { db, clock }) {
    const oldest = clock.now() - PREVIEW_DAYS * DAY;
    for (const { id } of await db.selectFrom('subscriptions').select('id').execute()) {
      await db.deleteFrom('subscriptionHits').where('subscriptionId', '=', id).where('foundAt', '<', oldest).execute();
    }
    await db.deleteFrom('digests').where('createdAt', '<', oldest).execute();
  },
};
