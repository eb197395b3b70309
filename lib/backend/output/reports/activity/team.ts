import { sql, type RawBuilder } from 'kysely';
import { inScope } from '@/lib/backend/access/scope';
import type { ActorContext } from '@/lib/backend/access/handler';
import { withinDays } from '@/lib/backend/sales/pursuits/list';
import { isFollowed } from '@/lib/backend/sales/pursuits/rows';
import { pageOfList } from '@/lib/backend/platform/store/paging';
import type { TeamQuery, TeamRow } from '@/lib/contract/activity';
import type { Page, PageQuery } from '@/lib/contract/paging';
import { ENTERED_STAGES, REASONS, type PursuitStage, type Reason } from '@/lib/domain/pursuits';
import type { Days } from '@/lib/domain/report-periods';
import { checkedDays } from '../scope';

interface Deed {
  userId: string;
  what: 'searches' | 'views' | 'follows' | PursuitStage;
  reason: Reason | null;
  count: number;
}

async function deedsIn({ db, actor }: ActorContext, days: Days): Promise<Deed[]> {
  const tally = (what: string, table: string, user: string, condition: RawBuilder<unknown>): RawBuilder<unknown> =>
    sql`select ${sql.ref(user)} as "userId", ${sql.lit(what)} as what, cast(null as text) as reason, count(*) as count
      from ${sql.table(table)} where ${condition} and ${inScope(actor, user)} group by 1`;
  const { rows } = await sql<Deed>`
    ${tally('searches', 'searches', 'userId', sql`day between ${days.startDate} and ${days.endDate}`)}
    union all ${tally('views', 'noticeMarks', 'userId', sql`mark = 'read' and ${withinDays('markedAt', days)}`)}
    union all ${tally('follows', 'pursuits', 'ownerId', sql`${isFollowed} and ${withinDays('createdAt', days)}`)}
    union all select "ownerId", stage, reason, count(*) from pursuits
      where ${isFollowed} and ${withinDays('stagedAt', days)} and ${inScope(actor, 'ownerId')} group by 1, 2, 3`.execute(
    db,
  );
  return rows;
}

function rowOf(who: Pick<TeamRow, 'id' | 'name' | 'department'>, deeds: Deed[]): TeamRow {
  const sum = (some: Deed[]): number => some.reduce((total, { count }) => total + count, 0);
  const of = (...kinds: Deed['what'][]): Deed[] => deeds.filter(({ what }) => kinds.includes(what));
  const reasons = REASONS.map((reason) => ({
    reason,
    count: sum(of('noBid').filter((deed) => deed.reason === reason)),
  }));
  return {
    ...{ ...who, searches: sum(of('searches')), views: sum(of('views')), follows: sum(of('follows')) },
    ...{ bids: sum(of(...ENTERED_STAGES)), wins: sum(of('won')), noBids: sum(of('noBid')) },
    reasons: reasons.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
  };
}

/** Staff who did nothing are listed too. Those who have left are, only for what they did. */
export async function teamActivity(
  context: ActorContext,
  query: TeamQuery & PageQuery,
): Promise<Page<TeamRow> & { current: Days; total: TeamRow }> {
  const { db, actor, now, t } = context;
  const current = checkedDays(query, now);
  const [deeds, staff] = await Promise.all([
    deedsIn(context, current),
    db
      .selectFrom('users')
      .innerJoin('organisations', 'organisations.id', 'users.organisationId')
      .select(['users.id', 'users.name', 'users.status', 'users.organisationId', 'organisations.name as department'])
      .where(inScope(actor, 'users.id'))
      .orderBy('users.name')
      .execute(),
  ]);
  const byUser = new Map<string, Deed[]>();
  for (const deed of deeds) byUser.set(deed.userId, [...(byUser.get(deed.userId) ?? []), deed]);
  const units = new Map<string, { who: Parameters<typeof rowOf>[0]; deeds: Deed[] }>();
  for (const { id, name, status, organisationId, department } of staff) {
    if (status !== 'active' && !byUser.has(id)) continue;
    const who =
      query.by === 'person' ? { id, name, department } : { id: organisationId, name: department, department: null };
    units.set(who.id, { who, deeds: [...(units.get(who.id)?.deeds ?? []), ...(byUser.get(id) ?? [])] });
  }
  const rows = [...units.values()]
    .map((unit) => rowOf(unit.who, unit.deeds))
    .sort((a, b) => b.wins - a.wins || b.bids - a.bids || b.follows - a.follows || b.views - a.views);
  const total = rowOf({ id: '', name: t('activity.total'), department: null }, deeds);
  return { ...pageOfList(rows, query), current, total };
}
