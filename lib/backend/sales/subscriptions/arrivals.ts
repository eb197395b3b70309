import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { NEWS_DAYS, type Watcher } from '@/lib/backend/records/projects/watcher';
import type { Derivation } from '@/lib/backend/records/notices/derivation';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { matchSubscriptions } from './match';

// Longer than fetching and reading an attachment takes. Reading older notices again must not alert.
const ATTACHMENTS_COME_WITHIN = DAY;

export const subscriptionWatcher: Watcher = { arrived: queueForMatching };

/** Attachments are read after their notice has arrived, and may be all that holds a subscription's words. */
export const subscriptionDerivation: Derivation = {
  async stored(tx, notices, { now }) {
    const ids = notices.flatMap(({ id, isNew, sample, attachmentText }) =>
      attachmentText && !isNew && !sample ? id : [],
    );
    if (ids.length === 0) return;
    const copies = await tx
      .selectFrom('notices')
      .innerJoin('notices as copy', 'copy.projectId', 'notices.projectId')
      .select(['notices.id', 'copy.id as copyId', 'copy.publishedAt'])
      .where('notices.id', 'in', ids)
      .where('notices.storedAt', '>', now - ATTACHMENTS_COME_WITHIN)
      .where(({ eb, fn }) =>
        eb(fn.coalesce('copy.originalId', 'copy.id'), '=', fn.coalesce('notices.originalId', 'notices.id')),
      )
      .execute();
    const oldest = formatDay(now - NEWS_DAYS * DAY);
    const arrivals = ids.flatMap((id) => {
      const own = copies.filter((copy) => copy.id === id);
      const isNews = own.length > 0 && own.every(({ publishedAt }) => publishedAt >= oldest);
      return isNews ? { id, knownAs: own.map(({ copyId }) => copyId) } : [];
    });
    if (arrivals.length > 0) await queueForMatching(tx, arrivals, now);
  },
};

async function queueForMatching(tx: Db, notices: { id: string; knownAs: string[] }[], now: Instant): Promise<void> {
  if (!(await tx.selectFrom('subscriptions').select('id').limit(1).executeTakeFirst())) return;
  const rows = notices.map(({ id, knownAs }) => ({ noticeId: id, knownAs: toJson(knownAs) }));
  for (const slice of inSlices(rows)) await tx.insertInto('subscriptionArrivals').values(slice).execute();
  await enqueue(tx, matchSubscriptions, {}, { now, key: 'timer' });
}
