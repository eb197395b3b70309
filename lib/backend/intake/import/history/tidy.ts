import { z } from 'zod';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { toJson } from '@/lib/backend/platform/core/json';
import { DAY, MINUTE } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { discardImport } from './requests';

const UPLOADS_KEPT = 7 * DAY;
const LONGEST_SILENCE = 15 * MINUTE;

/** Deletes uploads that were never imported, and closes the imports of commands that were killed. */
export const tidyImports: Job<object> = {
  kind: 'import.tidy',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '7,37 * * * *',
  async run(_payload, { db, clock }) {
    const now = clock.now();
    await db
      .updateTable('imports')
      .set({ state: 'failed', error: toJson<Wording>({ key: 'importing.brokenOff' }), changedAt: now })
      .where('state', '=', 'importing')
      .where('way', 'in', ['command', 'batch'])
      .where('changedAt', '<', now - LONGEST_SILENCE)
      .execute();
    const forgotten = await db
      .selectFrom('imports')
      .select('id')
      .where('state', 'in', ['ready', 'failed'])
      .where('tally', 'is', null)
      .where('changedAt', '<', now - UPLOADS_KEPT)
      .execute();
    for (const { id } of forgotten) await discardImport(db, id, now);
  },
};
