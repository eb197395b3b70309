import { z } from 'zod';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { DAY } from '@/lib/domain/time';

const KEPT_FOR = 90 * DAY;

export const tidyDeliveries: Job<object> = {
  kind: 'tidyDeliveries',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '31 3 * * *',
  async run(_payload, { db, clock }) {
    const oldest = clock.now() - KEPT_FOR;
    await db.deleteFrom('deliveries').where('createdAt', '<', oldest).execute();
    await db.deleteFrom('deliveryTurns').where('nextAt', '<', oldest).execute();
  },
};
