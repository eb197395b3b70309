import { idFrom } from '@/lib/backend/platform/core/ids';
import { linesOf, type Line } from '@/lib/backend/records/linking/lines';
import type { Project } from '@/lib/backend/records/linking/group';
import type { Clues } from '../clues';
import { findReposts } from './reposts';
import { presentOf, type Present } from '../present';

/** A project with all that follows from its notices. */
export interface Settled extends Project {
  wasRetendered: boolean;
  signature: string;
  /** For each repost, the id of the copy that stands for it. */
  reposts: Map<string, string>;
  lines: Line[];
  present: Present;
}

export function settle(projects: Project[]): Settled[] {
  const retendered = new Set(projects.map(({ retenderOf }) => retenderOf));
  return projects.map((project) => {
    const { id, members, round, retenderOf, plan, pin } = project;
    const wasRetendered = retendered.has(project);
    const ties = [round, retenderOf?.id, plan?.id, wasRetendered].join();
    const reposts = findReposts(members);
    const lines = linesOf(members, reposts, wasRetendered);
    const signature = idFrom(ties, ...members.map((member) => member.id)).slice(0, 12);
    const present = presentOf(members, lines, wasRetendered);
    return { id, members, round, retenderOf, plan, pin, wasRetendered, lines, reposts, signature, present };
  });
}

/** A notice and its reposts. */
export function copiesOf({ members, reposts }: Settled, originalId: string): Clues[] {
  return members.filter(({ id }) => (reposts.get(id) ?? id) === originalId);
}
