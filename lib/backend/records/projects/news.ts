import { isDeepStrictEqual } from 'node:util';
import type { Occasion } from '@/lib/backend/platform/services';
import type { StoredNotice } from '@/lib/backend/records/notices/derivation';
import type { Db } from '@/lib/backend/platform/store/schema';
import { DAY, formatDay } from '@/lib/domain/time';
import type { Clues } from '@/lib/backend/records/linking/clues';
import { copiesOf, type Settled } from '@/lib/backend/records/linking/group/settle';
import type { Neighbour } from './neighbourhood';
import { NEWS_DAYS, type Arrival, type ProjectChange, type Standing } from './watcher';

/** `formerly` holds the clues that the stored notices had before they were read again. */
export async function announceArrivals(
  tx: Db,
  stored: StoredNotice[],
  projects: Settled[],
  formerly: Clues[],
  { now, registry }: Occasion,
): Promise<void> {
  const storedById = new Map(stored.map((notice) => [notice.id, notice]));
  const hadBody = new Map(formerly.map(({ id, hasBody }) => [id, hasBody]));
  const oldest = formatDay(now - NEWS_DAYS * DAY);
  const arrivals = projects.flatMap((project) =>
    project.members.flatMap(({ id, hasBody }): Arrival[] => {
      const notice = storedById.get(id);
      if (!notice || notice.sample || project.reposts.has(id)) return [];
      const copies = copiesOf(project, id);
      if (copies.some(({ publishedAt }) => publishedAt < oldest)) return [];
      const known = copies.filter((copy) => !storedById.get(copy.id)?.isNew);
      const bringsBody = hasBody && !known.some((copy) => hadBody.get(copy.id) ?? copy.hasBody);
      if (known.length > 0 && !bringsBody) return [];
      return [{ ...notice, projectId: project.id, knownAs: known.map((copy) => copy.id) }];
    }),
  );
  if (arrivals.length > 0) for (const watcher of registry.watchers) await watcher.arrived?.(tx, arrivals, now);
}

export async function announceChanges(
  tx: Db,
  projects: Settled[],
  stored: Map<string, Neighbour>,
  { now, registry }: Occasion,
): Promise<void> {
  const changes = projects.flatMap((project): ProjectChange[] => {
    const { id, wasRetendered, signature, members, reposts } = project;
    const { state, bidDeadline, documentDeadline, budget } = project.present;
    const facts = { signature, state, bidDeadline, documentDeadline, budget };
    const rowOf = (notice: Clues): Neighbour['project'] => stored.get(notice.id)?.project ?? null;
    const rows = members.flatMap((member) => rowOf(member) ?? []);
    if (rows.every((row) => isDeepStrictEqual({ ...row, ...facts }, row))) return [];
    const before = new Map<string, Standing>(
      rows.map((row) => [row.id, { id: row.id, state: row.state, bidDeadline: row.bidDeadline }]),
    );
    const added = members.filter((member) => !reposts.has(member.id) && !copiesOf(project, member.id).some(rowOf));
    return [
      {
        id,
        state,
        bidDeadline,
        wasRetendered,
        before: [...before.values()],
        addedIds: added.map((notice) => notice.id),
      },
    ];
  });
  if (changes.length > 0) for (const watcher of registry.watchers) await watcher.projectsChanged?.(tx, changes, now);
}
