import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { NoticeLinks } from '@/lib/contract/notices';
import type { ProjectState } from '@/lib/domain/project-stages';
import { endOf, type Instant } from '@/lib/domain/time';

export function stateAt(
  { state, bidDeadline }: Pick<Schema['projects'], 'state' | 'bidDeadline'>,
  now: Instant,
): ProjectState | null {
  return state === 'bidding' && bidDeadline && (endOf(bidDeadline) ?? now) < now ? 'closed' : state;
}

const selectMembers = compiledOnce((db, projectIds: string[]) =>
  db
    .selectFrom('notices')
    .innerJoin('projects', 'projects.id', 'notices.projectId')
    .select(['notices.id', 'projectId', 'originalId', 'title', 'publishedAt', 'source', 'url'])
    .select(['state', 'projects.bidDeadline'])
    .where('projectId', 'in', projectIds)
    .orderBy('sortKey'),
);

/** For a page of notices, gives each one's project state and its copies on other sites. */
export async function linksOf(
  db: Db,
  notices: NoticeColumns[],
  now: Instant,
): Promise<(notice: NoticeColumns) => NoticeLinks> {
  const projectIds = notices.map(({ projectId }) => projectId);
  const members = await selectMembers(db, projectIds);
  return (notice) => {
    const original = notice.originalId ?? notice.id;
    const copies = members.filter(({ id, originalId }) => id !== notice.id && (originalId ?? id) === original);
    const own = members.find(({ id }) => id === notice.id);
    return {
      projectState: own ? stateAt(own, now) : null,
      copies: copies.map(({ id, title, publishedAt, source, url }) => ({ id, title, publishedAt, source, url })),
    };
  };
}
