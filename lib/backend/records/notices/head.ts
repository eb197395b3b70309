import type { Selectable } from 'kysely';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { NoticeHead, NoticeLinks } from '@/lib/contract/notices';
import type { ProjectState } from '@/lib/domain/project-stages';
import { regionName } from '@/lib/domain/regions';
import { daysBetween, endOf, type Instant, type StatedTime } from '@/lib/domain/time';

export type NoticeColumns = Selectable<Schema['notices']>;

/** What a list row and the notice page have in common. */
export function headOf(notice: NoticeColumns, links: NoticeLinks, now: Instant): NoticeHead {
  const { id, projectId, title, publishedAt, source, url, region } = notice;
  const asOf = countedFrom(links.projectState, now);
  const [bidDaysLeft, documentDaysLeft] = [daysLeft(notice.bidDeadline, asOf), daysLeft(notice.documentDeadline, asOf)];
  return {
    projectState: links.projectState,
    copies: links.copies,
    id,
    projectId,
    title,
    publishedAt,
    source,
    url,
    sample: notice.sample === 1,
    regionName: (region && regionName(region)) || null,
    bidDaysLeft,
    documentDaysLeft,
    closedToNewcomers: documentDaysLeft === -1 && (bidDaysLeft ?? -1) >= 0,
  };
}

/** A terminated project has no days left, whatever its notices say. */
export const countedFrom = (state: ProjectState | null | undefined, now: Instant): Instant =>
  state === 'terminated' ? Infinity : now;

export function daysLeft(deadline: StatedTime | null, now: Instant): number | null {
  const end = deadline ? endOf(deadline) : null;
  if (end === null) return null;
  return end < now ? -1 : daysBetween(now, end);
}
