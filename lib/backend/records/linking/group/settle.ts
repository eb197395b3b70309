import { idFrom } from '@/lib/backend/platform/core/ids';
import { linesOf, type Line } from '@/lib/backend/records/linking/lines';
import type { ProjectState } from '@/lib/domain/project-stages';
import type { StatedTime } from '@/lib/domain/time';
import type { Project } from '@/lib/backend/records/linking/group';
import type { Clues } from '../clues';
import { findReposts } from './reposts';
import { bidDeadlineOf, stateOf } from './standing';

/** A project with all that follows from its notices. */
export interface Settled extends Project {
  wasRetendered: boolean;
  signature: string;
  /** For each repost, the id of the copy that stands for it. */
  reposts: Map<string, string>;
  lines: Line[];
  state: ProjectState | null;
  bidDeadline: StatedTime | null;
}

export function settle(projects: Project[]): Settled[] {
  const retendered = new Set(projects.map(({ retenderOf }) => retenderOf));
  return projects.map((project) => {
    const { members, round, retenderOf, plan } = project;
    const wasRetendered = retendered.has(project);
    const ties = [round, retenderOf?.id, plan?.id, wasRetendered].join();
    const lines = linesOf(members, wasRetendered);
    return {
      ...{ ...project, wasRetendered, lines },
      signature: idFrom(ties, ...members.map(({ id }) => id)).slice(0, 12),
      reposts: findReposts(members),
      state: stateOf(members, lines, wasRetendered),
      bidDeadline: bidDeadlineOf(members),
    };
  });
}

/** A notice and its reposts. */
export function copiesOf({ members, reposts }: Settled, originalId: string): Clues[] {
  return members.filter(({ id }) => (reposts.get(id) ?? id) === originalId);
}
