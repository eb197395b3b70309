import { lineOf } from '@/lib/backend/formats/tables/cell-text';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { lastPossibleDay } from '@/lib/backend/reading/record/future';
import { timeOf } from '@/lib/backend/reading/record/record-values';
import type { Instant, StatedTime } from '@/lib/domain/time';
import { refreshNotices } from './refresh';
import { loadVersions } from './versions/load';
import { mergeVersions } from './versions/merge';
import { lockNotices } from './write';

export interface Heading {
  title: string;
  publishedAt: StatedTime;
}

/** A title and a day as they were typed, or the reason why a notice cannot have them. */
export function checkedHeading(typed: Heading, now: Instant): Heading {
  const [title, publishedAt] = [lineOf(typed.title), timeOf(typed.publishedAt)];
  if (!title) throw new Failure('badInput', { key: 'input.required' }, 'title');
  const values = { value: typed.publishedAt };
  if (!publishedAt) throw new Failure('badInput', { key: 'record.badPublishedAt', values }, 'publishedAt');
  if (publishedAt.slice(0, 10) > lastPossibleDay(now))
    throw new Failure('badInput', { key: 'record.future', values }, 'publishedAt');
  return { title, publishedAt };
}

/** Gives a notice a title and a day that hold through later versions. One that its source gives too is left to the source. */
export async function setHeading(
  tx: Db,
  id: string,
  { title, publishedAt }: Heading,
  occasion: Occasion,
): Promise<void> {
  await lockNotices(tx);
  const given = mergeVersions((await loadVersions(tx, [id])).get(id) ?? []);
  if (!given) throw new Failure('notFound', { key: 'notice.notFound' });
  const edited = {
    title: title === given.title ? null : title,
    publishedAt: given.publishedAt.startsWith(publishedAt) ? null : publishedAt,
  };
  await tx
    .insertInto('noticeHeadings')
    .values({ noticeId: id, ...edited })
    .onConflict((conflict) => conflict.column('noticeId').doUpdateSet(edited))
    .execute();
  await refreshNotices(tx, [id], occasion);
}
