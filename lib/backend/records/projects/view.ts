import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { ProjectRelative, ProjectStep, ProjectView } from '@/lib/contract/projects';
import type { Instant } from '@/lib/domain/time';
import { requireProjectId } from './find';
import { inTimelineOrder } from '@/lib/backend/records/linking/group';
import { stateAt } from './listing';

const MOST_RELATIVES = 50;

export async function projectView(db: Db, anyId: string, now: Instant): Promise<ProjectView> {
  const id = await requireProjectId(db, anyId);
  const project = await db.selectFrom('projects').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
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
  const [timeline, [plan = null], [retenderOf = null], retenders, launched, lots, decision] = await Promise.all([
    timelineOf(db, id),
    relatives('id', project.planId),
    relatives('id', project.retenderOfId),
    relatives('retenderOfId', id),
    relatives('planId', id),
    db.selectFrom('ledger').selectAll().where('projectId', '=', id).orderBy('position').execute(),
    lastDecision(db, id),
  ]);
  return { ...project, state: stateAt(project, now), timeline, plan, retenderOf, retenders, launched, lots, decision };
}

async function timelineOf(db: Db, projectId: string): Promise<ProjectStep[]> {
  const rows = await db
    .selectFrom('notices')
    .innerJoin('linkClues', 'noticeId', 'id')
    .select([
      'id',
      'originalId',
      'title',
      'publishedAt',
      'source',
      'url',
      'type',
      'winners',
      'region',
      'budget',
      'awardAmount',
      'bidDeadline',
      'clues',
    ])
    .where('projectId', '=', projectId)
    .execute();
  const members = rows
    .map((row) => ({ ...row, clues: fromJson(row.clues) }))
    .sort((a, b) => inTimelineOrder(a.clues, b.clues));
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
