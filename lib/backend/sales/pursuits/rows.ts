import { sql, type RawBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import { inScope, type Scoped } from '@/lib/backend/access/scope';
import { stateAt } from '@/lib/backend/records/projects/listing';
import { nearestDeadline } from '@/lib/backend/records/projects/nearest';
import { daysLeft } from '@/lib/backend/records/notices/head';
import type { Db, Flag, Schema } from '@/lib/backend/platform/store/schema';
import type { Pursuit } from '@/lib/contract/pursuits';
import type { Fen } from '@/lib/domain/money';
import type { ProjectState } from '@/lib/domain/project-stages';
import { formatMinute, type Instant, type StatedTime } from '@/lib/domain/time';
import { DATED_TERMS, type DatedTerm } from '@/lib/domain/facts';

/** A key project with its project's facts as they stand now. */
export type PursuitRow = Omit<Schema['pursuits'], 'unfollowedAt' | 'joinedToId' | 'nextStepFromId'> & {
  projectId: string | null;
  publishedAt: StatedTime | null;
  sample: Flag | null;
  owner: string;
  state: ProjectState | null;
  buyer: string | null;
  region: string | null;
  budget: Fen | null;
  bidDeadline: StatedTime | null;
  documentDeadline: StatedTime | null;
} & Record<DatedTerm, StatedTime | null>;

export type PursuitSelect<Row = PursuitRow> = SelectQueryBuilder<{ pursuits: PursuitRow }, 'pursuits', Row>;

const OWN_COLUMNS = [
  ...(['id', 'ownerId', 'noticeId', 'stage', 'proposal', 'formerStage', 'reason', 'nextStep', 'nextStepOn'] as const),
  ...(['answerBy', 'handedById', 'toldBidDeadline', 'toldDocumentDeadline', 'calendarSequence', 'version'] as const),
  ...(['toldBondDeadline', 'toldSiteVisit', 'toldQuestionDeadline'] as const),
  ...(['price', 'createdAt', 'stagedAt', 'updatedAt'] as const),
];

/** Each date, and the column that keeps it as the owner last heard it. */
export const TOLD_DATES = [
  ['documentDeadline', 'toldDocumentDeadline'],
  ['questionDeadline', 'toldQuestionDeadline'],
  ['siteVisit', 'toldSiteVisit'],
  ['bondDeadline', 'toldBondDeadline'],
  ['bidDeadline', 'toldBidDeadline'],
] as const;

/** Whatever reads the table itself needs this: nothing is deleted by unfollowing or joining. */
export const isFollowed = sql<SqlBool>`(pursuits."unfollowedAt" is null and pursuits."joinedToId" is null)`;

/** Given the time, a divided project's deadlines are the nearest open ones, and otherwise its first. */
export function selectPursuits(db: Db, now: Instant = 0): PursuitSelect {
  const minute = formatMinute(now);
  const joined = db
    .selectFrom('pursuits')
    .innerJoin('users', 'users.id', 'pursuits.ownerId')
    .leftJoin('notices', 'notices.id', 'pursuits.noticeId')
    .leftJoin('projects', 'projects.id', 'notices.projectId')
    .where(isFollowed)
    .select(OWN_COLUMNS.map((name) => `pursuits.${name}` as const))
    .select(['projectId', 'publishedAt', 'sample', 'notices.region', 'state', 'projects.buyer', 'projects.budget'])
    .select(['users.name as owner', sql<string>`coalesce(notices.title, pursuits.title)`.as('title')])
    .select(nearestDeadline('bidDeadline', minute).as('bidDeadline'))
    .select(nearestDeadline('documentDeadline', minute).as('documentDeadline'))
    .select(DATED_TERMS.map((term) => nearestDeadline(term, minute).as(term)));
  return db.selectFrom(joined.as('pursuits')).selectAll() as unknown as PursuitSelect;
}

export function isManagedBy(actor: Scoped): RawBuilder<SqlBool> {
  return inScope(actor, 'pursuits.ownerId');
}

/** Whoever handed a project on can still see what became of it, and whoever has a row of its checklist can see it. */
export function isVisibleTo(actor: Scoped): RawBuilder<SqlBool> {
  return sql`(${isManagedBy(actor)} or pursuits."handedById" = ${actor.userId}
    or pursuits.id in (select "pursuitId" from "checklistRows" where "assigneeId" = ${actor.userId}))`;
}

export function selectFor(db: Db, actor: Scoped, now: Instant): PursuitSelect<PursuitRow & { managed: Flag }> {
  return selectPursuits(db, now).select(sql<Flag>`case when ${isManagedBy(actor)} then 1 else 0 end`.as('managed'));
}

/** Whoever only has a row of its checklist needs neither our price nor the notes that discuss it. */
export function isGuestOf(row: PursuitRow & { managed: Flag }, { userId }: Scoped): boolean {
  return !row.managed && row.handedById !== userId;
}

export function pursuitOf(
  row: PursuitRow & { managed: Flag },
  { actor, now }: { actor: Scoped; now: Instant },
): Pursuit {
  const asOf = isOver(row) ? Infinity : now;
  return {
    ...row,
    price: isGuestOf(row, actor) ? null : row.price,
    noticeId: row.projectId && row.noticeId,
    sample: row.sample === 1,
    inScope: row.managed === 1,
    projectState: stateAt(row, now),
    bidDaysLeft: daysLeft(row.bidDeadline, asOf),
    documentDaysLeft: daysLeft(row.documentDeadline, asOf),
  };
}

/** The project has ended or has a result, whatever its dates say. */
export function isOver({ state }: Pick<PursuitRow, 'state'>): boolean {
  return state !== null && state !== 'bidding' && state !== 'planned';
}
