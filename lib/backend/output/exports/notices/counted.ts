import type { Db } from '@/lib/backend/platform/store/schema';
import { storedClues, type Clues } from '@/lib/backend/records/linking/clues';
import { inTimelineOrder } from '@/lib/backend/records/linking/group';
import { findReposts } from '@/lib/backend/records/linking/group/reposts';
import { linesOf, type Line } from '@/lib/backend/records/linking/lines';
import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import type { Fen } from '@/lib/domain/money';

/** `elsewhere`: the notice states a sum that another row of its project holds. */
export type CountedSum = Fen | 'elsewhere' | null;

export interface Counted {
  countedBudget: CountedSum;
  countedAward: CountedSum;
}

interface Project {
  budget: Fen | null;
  members: Clues[];
  /** Worked out when a row first needs them. */
  lines?: Line[];
}

/** Gives each of a project's sums to the first of its rows in a file, so that a column adds up to the true total. */
export class SumCounter {
  private readonly counted = new Set<string>();

  /** The notices must come in the file's order. */
  async count(db: Db, notices: NoticeColumns[]): Promise<Counted[]> {
    const projects = await projectsOf(db, notices);
    return notices.map((notice) => {
      const project = projects.get(notice.projectId);
      if (!project || project.members.length < 2)
        return { countedBudget: notice.budget, countedAward: notice.awardAmount };
      return { countedBudget: this.budgetOf(notice, project), countedAward: this.awardOf(notice, project) };
    });
  }

  private isFirst(...key: (string | number)[]): boolean {
    return !this.counted.has(key.join()) && Boolean(this.counted.add(key.join()));
  }

  /** The whole budget, or else those of the lots. */
  private budgetOf({ id, projectId, budget }: NoticeColumns, project: Project): CountedSum {
    if (budget === null) return null;
    const lots = project.members.find((member) => member.id === id)?.lots ?? [];
    if (lots.length === 0 || budget === project.budget) {
      const isFirst = this.isFirst(projectId, 'any');
      if (isFirst) this.isFirst(projectId, 'whole');
      return isFirst ? (project.budget ?? budget) : 'elsewhere';
    }
    this.isFirst(projectId, 'any');
    return !this.counted.has(`${projectId},whole`) && this.isFirst(projectId, 'lots', ...lots) ? budget : 'elsewhere';
  }

  /** The sums of the ledger's rows that the notice speaks of. */
  private awardOf({ id, projectId, originalId, awardAmount }: NoticeColumns, project: Project): CountedSum {
    project.lines ??= linesOf(project.members, findReposts(project.members), false);
    const own = project.lines.flatMap((line, position) => {
      const isOwn = line.mentions.some(
        ({ notice, win }) =>
          [id, originalId].includes(notice.id) &&
          (notice.stage !== 'candidates' || line.basis === 'candidates' || win.winnerId === line.winnerId),
      );
      return isOwn && line.amount !== null && this.isFirst(projectId, position) ? line.amount : [];
    });
    if (own.length > 0) return own.reduce((sum, amount) => sum + amount);
    return awardAmount === null ? null : 'elsewhere';
  }
}

async function projectsOf(db: Db, notices: NoticeColumns[]): Promise<Map<string, Project>> {
  const projects = new Map<string, Project>();
  const ids = notices.map(({ projectId }) => projectId);
  if (ids.length === 0) return projects;
  const rows = await db
    .selectFrom('projects')
    .innerJoin('notices', 'notices.projectId', 'projects.id')
    .innerJoin('linkClues', 'linkClues.sortKey', 'notices.sortKey')
    .select(['projectId', 'projects.budget', 'clues', 'awardAmount', 'notices.buyer'])
    .where('projects.id', 'in', ids)
    .execute();
  for (const row of rows) {
    const project = projects.get(row.projectId) ?? { budget: row.budget, members: [] };
    project.members.push(storedClues(row));
    projects.set(row.projectId, project);
  }
  for (const { members } of projects.values()) members.sort(inTimelineOrder);
  return projects;
}
