import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { ActorContext } from '@/lib/backend/access/handler';
import { contains } from '@/lib/backend/platform/store/dialect';
import { mapPage, paginate, sortDirection } from '@/lib/backend/platform/store/paging';
import type { Scoped } from '@/lib/backend/access/scope';
import type { Db } from '@/lib/backend/platform/store/schema';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { requireProjectId } from '@/lib/backend/records/projects/find';
import type { Page } from '@/lib/contract/paging';
import type { Pursuit, PursuitColumn, PursuitFilter, PursuitQuery } from '@/lib/contract/pursuits';
import { CLOSED_STAGES, ENTERED_STAGES, OPEN_STAGES, UNSUBMITTED_STAGES } from '@/lib/domain/pursuits';
import type { Days } from '@/lib/domain/report-periods';
import { DAY, endOf, formatDay, formatMinute, startOf, type Instant } from '@/lib/domain/time';
import { isManagedBy, isVisibleTo, pursuitOf, selectFor } from './rows';
import { isStalled } from './team';

const CARDS_A_COLUMN = 12;

type Looker = { db: Db; actor: Scoped; now: Instant };

/** The nearest deadline that can still be missed. One that names only its day sorts at the end of that day. */
function due(now: Instant): RawBuilder<string | null> {
  const ahead = (name: string): RawBuilder<unknown> => {
    const end = sql`substr(${sql.ref(name)} || ' 23:59', 1, 16)`;
    return sql`case when ${end} >= ${formatMinute(now)} then ${end} end`;
  };
  return sql`case when stage in (${sql.join(UNSUBMITTED_STAGES)}) and coalesce(state, 'bidding') = 'bidding'
    then coalesce(${ahead('documentDeadline')}, ${ahead('bidDeadline')}) end`;
}

const STAGE_SETS = { open: OPEN_STAGES, closed: CLOSED_STAGES, entered: ENTERED_STAGES };

export function withinDays(column: string, { startDate = '', endDate = '' }: Partial<Days>): RawBuilder<SqlBool> {
  return sql`${sql.ref(column)} between ${startOf(startDate) ?? 0} and ${endOf(endDate) ?? Number.MAX_SAFE_INTEGER}`;
}

export function findPursuits({ db, actor, now }: Looker, filter: PursuitFilter): ReturnType<typeof selectFor> {
  const { keyword = '', stage = 'all', ownerId, handedOn, reason, closingInDays } = filter;
  let rows = selectFor(db, actor, now);
  rows = handedOn ? rows.where('handedById', '=', actor.userId) : rows.where(isManagedBy(actor));
  for (const word of keyword.split(/\s+/).filter(Boolean))
    rows = rows.where((where) => where.or([contains(db, 'title', word), contains(db, 'buyer', word)]));
  if (stage !== 'all')
    rows = rows.where(
      'stage',
      'in',
      stage === 'open' || stage === 'closed' || stage === 'entered' ? STAGE_SETS[stage] : [stage],
    );
  if (ownerId) rows = rows.where('ownerId', '=', ownerId);
  if (filter.stalled) rows = rows.where(isStalled(now));
  if (reason) rows = rows.where('reason', '=', reason);
  if (filter.startDate || filter.endDate) rows = rows.where(withinDays(filter.dated ?? 'createdAt', filter));
  if (filter.departmentId) {
    rows = rows.where(
      'ownerId',
      'in',
      db.selectFrom('users').select('id').where('organisationId', '=', filter.departmentId),
    );
  }
  if (closingInDays !== undefined) rows = rows.where(due(now), '<', formatDay(now + (closingInDays + 1) * DAY));
  return rows;
}

export async function listPursuits(context: Looker, query: PursuitQuery): Promise<Page<Pursuit>> {
  const { sortField = 'due' } = query;
  const direction = sortDirection(query, sortField === 'due' ? 'asc' : 'desc');
  const rows = findPursuits(context, query)
    .orderBy(sortField === 'due' ? due(context.now) : sql.ref(sortField), (order) => order[direction]().nullsLast())
    .orderBy(sql`case when ${due(context.now)} is not null then "bidDeadline" end`, (order) => order.asc().nullsLast())
    .orderBy('updatedAt', 'desc')
    .orderBy('id');
  return mapPage(await paginate(context.db, rows, query), (row) => pursuitOf(row, context));
}

const selectAnyOfProject = compiledOnce((db, projectId: string) =>
  db
    .selectFrom('notices')
    .innerJoin('pursuits', 'pursuits.noticeId', 'notices.id')
    .select('pursuits.id')
    .where('projectId', '=', projectId)
    .limit(1),
);

/** Those that the actor may see, of the project that a notice or a project's id stands for. */
export async function pursuitsOfProject({ db, actor, now }: Looker, anyId: string): Promise<Pursuit[]> {
  const projectId = await requireProjectId(db, anyId);
  if ((await selectAnyOfProject(db, projectId)).length === 0) return [];
  const rows = await selectFor(db, actor, now)
    .where('projectId', '=', projectId)
    .where(isVisibleTo(actor))
    .orderBy('createdAt')
    .execute();
  return rows.map((row) => pursuitOf(row, { actor, now }));
}

export function boardOf(context: ActorContext, filter: PursuitFilter): Promise<PursuitColumn[]> {
  const columns = [...OPEN_STAGES, 'closed' as const].map(async (stage) => {
    const [{ rows }, { total, known, budget }] = await Promise.all([
      listPursuits(context, { ...filter, stage, pageSize: CARDS_A_COLUMN }),
      findPursuits(context, { ...filter, stage })
        .clearSelect()
        .select(({ fn }) => [fn.countAll().as('total'), fn.count('budget').as('known'), fn.sum('budget').as('budget')])
        .executeTakeFirstOrThrow(),
    ]);
    return { stage, rows, total: Number(total), budget: Number(budget), unknown: Number(total) - Number(known) };
  });
  return Promise.all(columns);
}
