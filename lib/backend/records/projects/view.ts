import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ProjectRelative, ProjectStep, ProjectView } from '@/lib/contract/projects';
import { formatMinute, type Instant, type StatedTime } from '@/lib/domain/time';
import { requireProjectId } from './find';
import { inTimelineOrder } from '@/lib/backend/records/linking/group';
import { storedClues, type Clues } from '@/lib/backend/records/linking/clues';
import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import { stateAt } from './listing';
import { nearestDeadline } from './nearest';
import { doubtsIn } from './spread/doubts';

const MOST_RELATIVES = 50;

const selectProject = compiledOnce((db, id: string, minute: StatedTime) =>
  db
    .selectFrom('projects')
    .selectAll()
    .select([
      nearestDeadline('bidDeadline', minute).as('bidsClose'),
      nearestDeadline('documentDeadline', minute).as('documentsClose'),
    ])
    .where('id', '=', id),
);

type Relatives = (db: Db, value: string) => Promise<(Omit<ProjectRelative, 'state'> & Parameters<typeof stateAt>[0])[]>;

const relativesBy = (column: 'id' | 'retenderOfId' | 'planId'): Relatives =>
  compiledOnce((db, value: string) =>
    db
      .selectFrom('projects')
      .innerJoin('notices', 'notices.id', 'projects.id')
      .select(['projects.id', 'title', 'publishedAt', 'state', 'projects.bidDeadline'])
      .where(`projects.${column}`, '=', value)
      .orderBy('sortKey')
      .limit(MOST_RELATIVES),
  );

const RELATIVES = { id: relativesBy('id'), retenderOfId: relativesBy('retenderOfId'), planId: relativesBy('planId') };

const selectCalls = compiledOnce((db, id: string) =>
  db.selectFrom('projectLots').selectAll().where('projectId', '=', id).orderBy('position'),
);

const selectLots = compiledOnce((db, id: string) =>
  db.selectFrom('ledger').selectAll().where('projectId', '=', id).orderBy('position'),
);

export async function projectView(db: Db, anyId: string, now: Instant): Promise<ProjectView> {
  const id = await requireProjectId(db, anyId);
  const [project] = await selectProject(db, id, formatMinute(now));
  if (!project) throw new Failure('notFound', { key: 'project.errors.notFound' });
  const relatives = async (column: keyof typeof RELATIVES, value: string | null): Promise<ProjectRelative[]> => {
    if (!value) return [];
    const rows = await RELATIVES[column](db, value);
    return rows.map((row) => ({ ...row, state: stateAt(row, now) }));
  };
  const members = await membersIn(db, id);
  const [doubts, calls, [plan = null], [retenderOf = null], retenders, launched, lots, decision] = await Promise.all([
    doubtsIn(
      db,
      members.map(({ clues }) => clues),
    ),
    selectCalls(db, id),
    relatives('id', project.planId),
    relatives('id', project.retenderOfId),
    relatives('retenderOfId', id),
    relatives('planId', id),
    selectLots(db, id),
    lastDecision(db, id),
  ]);
  const nearest = calls.find((call) => call.state === 'bidding' && call.bidDeadline === project.bidsClose);
  return {
    ...{ ...project, plan, retenderOf, retenders, launched, lots, decision, doubts },
    state: stateAt(project, now),
    bidDeadline: project.bidsClose,
    documentDeadline: project.documentsClose,
    openingTime: (nearest ?? project).openingTime,
    calls: calls.map((call) => ({ ...call, state: stateAt(call, now) })),
    timeline: timelineOf(members),
  };
}

type Member = NoticeColumns & { clues: Clues };

const selectMembers = compiledOnce((db, projectId: string) =>
  db
    .selectFrom('notices')
    .innerJoin('linkClues', 'linkClues.sortKey', 'notices.sortKey')
    .selectAll()
    .where('projectId', '=', projectId),
);

async function membersIn(db: Db, projectId: string): Promise<Member[]> {
  const rows = await selectMembers(db, projectId);
  return rows.map((row) => ({ ...row, clues: storedClues(row) })).sort((a, b) => inTimelineOrder(a.clues, b.clues));
}

function timelineOf(members: Member[]): ProjectStep[] {
  return members
    .filter(({ originalId }) => !originalId)
    .map(({ clues, ...notice }) => ({
      ...notice,
      winners: fromJson(notice.winners),
      bidDeadline: clues.bidDeadline,
      movedTo: notice.bidDeadline === clues.bidDeadline ? null : notice.bidDeadline,
      copies: members.filter(({ originalId }) => originalId === notice.id),
    }));
}

const selectDecisions = compiledOnce((db, projectId: string) =>
  db
    .selectFrom('notices')
    .innerJoin('linkPins', 'linkPins.noticeId', 'notices.id')
    .leftJoin('users', 'users.id', 'linkPins.userId')
    .select(['users.name as by', 'linkPins.createdAt as at'])
    .where('projectId', '=', projectId)
    .orderBy('linkPins.createdAt', 'desc')
    .limit(1),
);

async function lastDecision(db: Db, projectId: string): Promise<ProjectView['decision']> {
  const [decision] = await selectDecisions(db, projectId);
  return decision ?? null;
}
