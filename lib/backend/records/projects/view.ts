import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { ProjectRelative, ProjectStep, ProjectView } from '@/lib/contract/projects';
import type { Instant } from '@/lib/domain/time';
import { requireProjectId } from './find';
import { inTimelineOrder } from '@/lib/backend/records/linking/group';
import { storedClues, type Clues } from '@/lib/backend/records/linking/clues';
import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import { stateAt } from './listing';
import { nearestDeadline } from './nearest';
import { doubtsIn } from './spread/doubts';

const MOST_RELATIVES = 50;

export async function projectView(db: Db, anyId: string, now: Instant): Promise<ProjectView> {
  const id = await requireProjectId(db, anyId);
  const project = await db
    .selectFrom('projects')
    .selectAll()
    .select([
      nearestDeadline('bidDeadline', now).as('bidsClose'),
      nearestDeadline('documentDeadline', now).as('documentsClose'),
    ])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const relatives = async (
    column: 'id' | 'retenderOfId' | 'planId',
    value: string | null,
  ): Promise<ProjectRelative[]> => {
    if (!value) return [];
    const rows = await db
      .selectFrom('projects')
      .innerJoin('notices', 'notices.id', 'projects.id')
      .select(['projects.id', 'title', 'publishedAt', 'state', 'projects.bidDeadline'])
      .where(`projects.${column}`, '=', value)
      .orderBy('sortKey')
      .limit(MOST_RELATIVES)
      .execute();
    return rows.map((row) => ({ ...row, state: stateAt(row, now) }));
  };
  const members = await membersIn(db, id);
  const [doubts, calls, [plan = null], [retenderOf = null], retenders, launched, lots, decision] = await Promise.all([
    doubtsIn(
      db,
      members.map(({ clues }) => clues),
    ),
    db.selectFrom('projectLots').selectAll().where('projectId', '=', id).orderBy('position').execute(),
    relatives('id', project.planId),
    relatives('id', project.retenderOfId),
    relatives('retenderOfId', id),
    relatives('planId', id),
    db.selectFrom('ledger').selectAll().where('projectId', '=', id).orderBy('position').execute(),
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

async function membersIn(db: Db, projectId: string): Promise<Member[]> {
  const rows = await db
    .selectFrom('notices')
    .innerJoin('linkClues', 'linkClues.sortKey', 'notices.sortKey')
    .selectAll()
    .where('projectId', '=', projectId)
    .execute();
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

async function lastDecision(db: Db, projectId: string): Promise<ProjectView['decision']> {
  const decision = await db
    .selectFrom('notices')
    .innerJoin('linkPins', 'linkPins.noticeId', 'notices.id')
    .leftJoin('users', 'users.id', 'linkPins.userId')
    .select(['users.name as by', 'linkPins.createdAt as at'])
    .where('projectId', '=', projectId)
    .orderBy('linkPins.createdAt', 'desc')
    .executeTakeFirst();
  return decision ?? null;
}
