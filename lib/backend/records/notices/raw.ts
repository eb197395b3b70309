import type { NoticeRecord } from '@/lib/backend/reading/extract/types';
import type { Db } from '@/lib/backend/platform/store/schema';
import { lastPossibleDay } from '@/lib/backend/reading/record/future';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { DAY, formatDay } from '@/lib/domain/time';
import { loadVersions } from './versions/load';
import { mergeVersions } from './versions/merge';

export interface CurrentVersion {
  id: string;
  hash: string;
  record: NoticeRecord;
}

const selectHeadings = compiledOnce((db, ids: string[]) =>
  db.selectFrom('noticeHeadings').selectAll().where('noticeId', 'in', ids),
);

const selectArrivals = compiledOnce((db, ids: string[]) =>
  db.selectFrom('notices').select(['id', 'storedAt']).where('id', 'in', ids),
);

/** Each of these notices that exists, as its raw copies state it, under the title and day that staff gave it. */
export async function loadCurrentVersions(db: Db, ids: string[]): Promise<CurrentVersion[]> {
  if (ids.length === 0) return [];
  const headings = await selectHeadings(db, ids);
  const arrivals = await selectArrivals(db, ids);
  return [...(await loadVersions(db, ids))].flatMap(([id, versions]) => {
    const [hash, given] = [versions[0]?.hash, mergeVersions(versions)];
    if (!hash || !given) return [];
    const edited = headings.find(({ noticeId }) => noticeId === id);
    const storedAt = arrivals.find((notice) => notice.id === id)?.storedAt;
    // Years such as 2062 were once let in. Such a notice counts from the day that it came.
    const isAhead = storedAt !== undefined && given.publishedAt > lastPossibleDay(storedAt + 365 * DAY);
    const publishedAt = edited?.publishedAt ?? (isAhead ? formatDay(storedAt) : given.publishedAt);
    const heading = { title: edited?.title ?? given.title, publishedAt };
    return { id, hash, record: { ...given, ...heading } };
  });
}
