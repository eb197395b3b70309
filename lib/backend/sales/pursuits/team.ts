import { sql } from 'kysely';
import { rightsOf } from '@/lib/backend/access/actor';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { Scoped } from '@/lib/backend/access/scope';
import type { Condition } from '@/lib/backend/platform/store/conditions';
import type { Db, Flag } from '@/lib/backend/platform/store/schema';
import type { FilterRule } from '@/lib/backend/sales/search/filters';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Holder, TeamMember } from '@/lib/contract/pursuits';
import { OPEN_STAGES, UNSUBMITTED_STAGES } from '@/lib/domain/pursuits';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { isFollowed, isManagedBy, isVisibleTo, selectPursuits } from './rows';

const IDLE_DAYS = 7;

/** So that two do not work on one project, a department knows who has it. The notes stay within the data scope. */
function isInTeamOf(actor: Scoped): Condition {
  return sql`(${isVisibleTo(actor)} or pursuits."ownerId" in (select id from users where "organisationId" = ${actor.organisationId}))`;
}

/** A hand-on or a step is overdue, or nothing has happened for a week and nothing is planned. */
export function isStalled(now: Instant): Condition {
  const today = formatDay(now);
  return sql`(pursuits.stage in (${sql.join(UNSUBMITTED_STAGES)}) and (pursuits."answerBy" < ${today} or pursuits."nextStepOn" < ${today}
    or (pursuits."nextStepOn" is null and pursuits."updatedAt" < ${now - IDLE_DAYS * DAY})))`;
}

export const teamConditions: FilterRule = async ({ db, userId }, { unassigned }) => {
  if (!unassigned) return [];
  const [{ dataScope }, { organisationId }] = await Promise.all([
    rightsOf(db, userId),
    db.selectFrom('users').select('organisationId').where('id', '=', userId).executeTakeFirstOrThrow(),
  ]);
  return [
    sql`notices."projectId" not in (select followed."projectId" from pursuits
      join notices as followed on followed.id = pursuits."noticeId"
      where ${isFollowed} and ${isInTeamOf({ userId, organisationId, dataScope })})`,
  ];
};

const selectFollowed = compiledOnce((db, noticeIds: string[]) =>
  db
    .selectFrom('notices as asked')
    .innerJoin('notices as followed', 'followed.projectId', 'asked.projectId')
    .innerJoin('pursuits', 'pursuits.noticeId', 'followed.id')
    .select('pursuits.id')
    .where('asked.id', 'in', noticeIds)
    .limit(1),
);

export async function holdersOf({ db, actor }: ActorContext, noticeIds: string[]): Promise<Holder[]> {
  // Mostly nobody follows any, and the rights need no look.
  if ((await selectFollowed(db, noticeIds)).length === 0) return [];
  const rows = await db
    .selectFrom('notices as asked')
    .innerJoin('notices as followed', 'followed.projectId', 'asked.projectId')
    .innerJoin('pursuits', 'pursuits.noticeId', 'followed.id')
    .innerJoin('users as owners', 'owners.id', 'pursuits.ownerId')
    .select(['asked.id as noticeId', 'pursuits.id', 'stage', 'proposal', 'ownerId', 'owners.name as owner'])
    .select(sql<Flag>`case when ${isVisibleTo(actor)} then 1 else 0 end`.as('visible'))
    .where('asked.id', 'in', noticeIds)
    .where(isFollowed)
    .where(isInTeamOf(actor))
    .orderBy('pursuits.createdAt')
    .execute();
  return rows.map(({ visible, id, ...holder }) => ({ ...holder, id: visible ? id : null }));
}

export async function teamOf(db: Db, actor: Scoped, now: Instant): Promise<TeamMember[]> {
  const rows = await selectPursuits(db, now)
    .clearSelect()
    .select(({ fn }) => [
      'ownerId',
      'owner',
      fn.countAll().as('total'),
      fn.count('budget').as('known'),
      fn.sum('budget').as('budget'),
    ])
    .select(sql`count(case when ${isStalled(now)} then 1 end)`.as('stalled'))
    .where(isManagedBy(actor))
    .where('stage', 'in', OPEN_STAGES)
    .groupBy(['ownerId', 'owner'])
    .orderBy('total', 'desc')
    .orderBy('owner')
    .execute();
  return rows.map(({ ownerId, owner, total, known, budget, stalled }) => ({
    ...{ ownerId, owner, total: Number(total), budget: Number(budget) },
    ...{ unknown: Number(total) - Number(known), stalled: Number(stalled) },
  }));
}
