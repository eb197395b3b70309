import { z } from 'zod';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { DAY, HOUR } from '@/lib/domain/time';

/** Deletes what signing in leaves behind. */
export const tidySignIns: Job<object> = {
  kind: 'tidySignIns',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '41 * * * *',
  async run(_payload, { db, clock }) {
    const now = clock.now();
    await db
      .deleteFrom('attempts')
      .where('madeAt', '<', now - DAY)
      .execute();
    await db
      .deleteFrom('signOnAttempts')
      .where('expiresAt', '<', now - HOUR)
      .execute();
    await db
      .deleteFrom('registrations')
      .where('refusedAt', '<', now - 30 * DAY)
      .execute();
    await db
      .deleteFrom('knownBrowsers')
      .where('seenAt', '<', now - 365 * DAY)
      .execute();
  },
};
