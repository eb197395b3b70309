import { z } from 'zod';
import { readConfig } from '@/lib/backend/platform/config/store';
import { PRIORITY, type Job, type JobContext } from '@/lib/backend/platform/jobs/job';
import { DAY, type Instant } from '@/lib/domain/time';
import { collectConfig } from './config';

const FILES_AT_ONCE = 5;

/** Only files that can be fetched again lose their bytes. Their name, link and text stay with the notice. */
async function expireAttachments({ db, signal }: JobContext, before: Instant): Promise<void> {
  const expired = db
    .selectFrom('attachments')
    .innerJoin('files', 'files.id', 'attachments.id')
    .innerJoin('fileChunks', (join) => join.onRef('fileId', '=', 'files.id').on('fileChunks.position', '=', 0))
    .select('files.id')
    .where('attachments.url', 'is not', null)
    .where('attachments.state', '!=', 'waiting')
    .where('files.createdAt', '<', before);
  const ids = (await expired.execute()).map(({ id }) => id);
  while (ids.length > 0) {
    signal.throwIfAborted();
    await db.deleteFrom('fileChunks').where('fileId', 'in', ids.splice(0, FILES_AT_ONCE)).execute();
  }
}

/** Applies the attachments' retention, and forgets old drafts, checks, and runs that brought nothing. */
export const tidyCollecting: Job<object> = {
  kind: 'collect.tidy',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '40 3 * * *',
  async run(_payload, context) {
    const { db, clock } = context;
    const daysAgo = (days: number): Instant => clock.now() - days * DAY;
    const { attachmentDays } = await readConfig(context, collectConfig);
    if (attachmentDays > 0) await expireAttachments(context, daysAgo(attachmentDays));
    await db.deleteFrom('sourceDrafts').where('createdAt', '<', daysAgo(7)).execute();
    await db.deleteFrom('sourceTrials').where('createdAt', '<', daysAgo(7)).execute();
    await db.deleteFrom('coverageChecks').where('createdAt', '<', daysAgo(90)).execute();
    // The marks of walks through a single day.
    await db
      .deleteFrom('sourceMarks')
      .where('walk', 'like', '% 20__-__-__')
      .where('sweptAt', '<', daysAgo(7))
      .execute();
    const idleRuns = db
      .selectFrom('sourceRuns')
      .select('sourceRuns.id')
      .where('kind', '=', 'live')
      .where('finishedAt', '<', daysAgo(30))
      .where(({ not, exists, selectFrom }) =>
        not(exists(selectFrom('batchNotices').select('sortKey').whereRef('batchId', '=', 'sourceRuns.id'))),
      );
    await db.deleteFrom('batches').where('id', 'in', idleRuns).execute();
  },
};
