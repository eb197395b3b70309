import { STAGES } from '@/lib/domain/project-stages';
import type { Clues } from '../clues';
import { WITHIN } from '../windows';
import { admits, affinity, isRetenderOf, type Prospect } from './admission';
import { Relatives } from './relatives';

export interface Project {
  /** The id of its first notice. */
  id: string;
  /** In the order of the timeline. */
  members: Clues[];
  round: number;
  retenderOf: Project | null;
  /** The intention that listed it among other purchases. */
  plan: Project | null;
  /** Staff put the notices with this mark together, and apart from those with any other. */
  pin: string | null;
}

type Related = Prospect & { project: Project };

function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

const roundOf = ({ round }: Clues): number => (round === 'again' ? 2 : (round ?? 1));

export function inTimelineOrder(a: Clues, b: Clues): number {
  return (
    a.day - b.day ||
    STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage) ||
    roundOf(a) - roundOf(b) ||
    compareText(a.publishedAt, b.publishedAt) ||
    compareText(a.id, b.id)
  );
}

/**
 * Sorts notices into projects. It replays them in the order of publication, each joining the likeliest project that
 * can take it, so the order in which they arrived makes no difference.
 */
export function groupIntoProjects(
  notices: Clues[],
  pins = new Map<string, string>(),
  common: ReadonlySet<string> = new Set(),
): Project[] {
  const projects: Project[] = [];
  const projectOf = new Map<Clues, Project>();
  const pinned = new Map<string | null, Project>();
  const earlier = new Relatives(common);

  for (const notice of notices.toSorted(inTimelineOrder)) {
    const pin = pins.get(notice.id) ?? null;
    const related = byLikelihood(earlier.of(notice), projectOf, notice);
    let project =
      pinned.get(pin) ?? related.find((each) => !(pin && each.project.pin) && admits(each, notice))?.project;
    if (!project)
      projects.push((project = { id: notice.id, members: [], round: 1, retenderOf: null, plan: null, pin }));
    if (project.members.every(({ stage }) => stage === 'intention' || stage === 'other')) {
      tieToEarlier(
        project,
        related.filter((each) => each.project !== project),
        notice,
      );
    }
    // A letter of award names no round, and may come before the result that does.
    if (typeof notice.round === 'number' && project.members.every(({ wins, round }) => wins.length > 0 && !round))
      project.round = notice.round;
    if (pin) pinned.set((project.pin = pin), project);
    project.members.push(notice);
    projectOf.set(notice, project);
    earlier.add(notice);
  }
  return projects;
}

/** Of two that are as likely, the one with the later news comes first. */
function byLikelihood(kin: Prospect['kin'], projectOf: Map<Clues, Project>, notice: Clues): Related[] {
  const related = new Map<Project, Related>();
  for (const relative of kin) {
    const project = projectOf.get(relative.member);
    if (!project) continue;
    const known = related.get(project) ?? { project, members: project.members, round: project.round, kin: [] };
    known.kin.push(relative);
    related.set(project, known);
  }
  return [...related.values()]
    .map((each) => ({ each, score: affinity(each, notice), latest: each.members.at(-1) ?? notice }))
    .sort((a, b) => b.score - a.score || inTimelineOrder(b.latest, a.latest))
    .map(({ each }) => each);
}

function tieToEarlier(project: Project, related: Related[], notice: Clues): void {
  if (notice.stage === 'intention') return;
  const failed = related.filter((each) => isRetenderOf(each, notice)).map((each) => each.project);
  const newest = failed.filter((each) => !failed.some(({ retenderOf }) => retenderOf === each));
  project.retenderOf = newest[0] ?? null;
  const counted = project.retenderOf ? project.retenderOf.round + 1 : roundOf(notice);
  project.round = typeof notice.round === 'number' ? notice.round : counted;
  const plan = related.find(({ members }) =>
    members.some(({ plans, day }) => plans.length > 0 && notice.day - day <= WITHIN.plan),
  );
  project.plan = project.retenderOf ? null : (plan?.project ?? null);
}
