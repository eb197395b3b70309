import { sql } from 'kysely';
import { mayAccess, type Actor } from '@/lib/backend/access/actor';
import { selectLedger } from '@/lib/backend/analysis/statistics/filter';
import { countToCap } from '@/lib/backend/platform/store/paging';
import { idsIn } from '@/lib/backend/records/companies/units';
import { ourUnits } from '@/lib/backend/records/our-company/ids';
import { customerUnits, isVisibleTo } from '@/lib/backend/sales/customers/units';
import { findPursuits } from '@/lib/backend/sales/pursuits/list';
import type { PursuitRow } from '@/lib/backend/sales/pursuits/rows';
import type { PursuitFilter } from '@/lib/contract/pursuits';
import type { Block } from '@/lib/contract/report-document';
import { toQuery } from '@/lib/domain/route';
import { paragraph } from '../blocks/figures';
import { largestLots } from '../blocks/rankings';
import type { Scope } from '../scope';

/** So many rows a table keep the report short enough for a meeting. */
export const ROWS = 5;

export interface TeamScope extends Scope {
  actor: Actor;
  userId: string;
  departmentId: string | undefined;
  /** `filter`, without e-mall orders unless they were asked for. */
  reviewed: Scope['filter'];
}

export interface Pursued {
  count: number;
  href: string;
  rows: PursuitRow[];
}

/** The team's key projects, wherever they are and whatever they buy: staff chose them. Null without the right to see them. */
export async function pursuedBy(scope: TeamScope, filter: PursuitFilter): Promise<Pursued | null> {
  if (!mayAccess(scope.actor, 'pursuit:query')) return null;
  const asked = { ...filter, departmentId: scope.departmentId };
  const query = findPursuits(scope, asked);
  const ordered = filter.closingInDays
    ? query.orderBy('bidDeadline')
    : query.orderBy('budget', (by) => by.desc().nullsLast());
  const [rows, { totalRows }] = await Promise.all([
    ordered.orderBy('id').limit(ROWS).execute(),
    countToCap(scope.db, query),
  ]);
  return { rows, count: totalRows, href: `/keyProjects${toQuery(asked)}` };
}

/** What the team's customers awarded to others than us and our partners. */
export async function lostCustomerBlocks(scope: TeamScope): Promise<Block[]> {
  const { db, t, actor, departmentId } = scope;
  if (!mayAccess(actor, 'customer:query')) return [];
  const isTeams = departmentId
    ? [sql<boolean>`customers."managerId" in (select id from users where "organisationId" = ${departmentId})`]
    : [];
  const lots = selectLedger(scope, scope.reviewed)
    .where('ledger.buyerId', 'in', await idsIn(db, customerUnits(db, isVisibleTo(actor), ...isTeams)))
    .where('ledger.winnerId', 'not in', await ourUnits(db));
  const { totalRows: count } = await countToCap(db, lots);
  return [
    paragraph({ text: t('weekly.customersLost', { count }) }),
    ...(await largestLots(scope, t('weekly.customers'), lots, ROWS)),
  ];
}
