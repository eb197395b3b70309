import { sql } from 'kysely';
import { sortDirection, windowOf } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import { pageInOrder } from '@/lib/backend/platform/core/ranks';
import { textList } from '@/lib/backend/platform/store/dialect';
import type { LedgerFilter, Totals } from '@/lib/contract/ledger-query';
import type { Page } from '@/lib/contract/paging';
import type { LotQuery, LotRow } from '@/lib/contract/statistics';
import { regionName } from '@/lib/domain/regions';
import { exactPage } from './exact-page';
import { selectLedger, type LedgerSelect, type Reader } from './filter';
import { PROJECT, STATE } from './held/ledger';
import type { Lots } from './held/lots';
import { projectsOf } from './held/projects';
import { dayOf, totalsOfLots } from './held/tally';
import { totalsOfRows } from './totals';

/** Some lots' rows from the start of the order up to the end of a page. */
function rowsUpTo(lots: Lots, query: LotQuery, end: number): number[] {
  const { amount, state, day, project } = lots.held.columns;
  const sign = sortDirection(query, 'desc') === 'asc' ? 1 : -1;
  const isUnknown = (row: number): number => Number(!((state[row] ?? 0) & STATE.known));
  const byProject = (a: number, b: number): number => (project[a] ?? 0) - (project[b] ?? 0) || a - b;
  const byAmount = (a: number, b: number): number =>
    isUnknown(a) - isUnknown(b) || sign * ((amount[a] ?? 0) - (amount[b] ?? 0)) || byProject(a, b);
  if (query.sortField === 'amount') return pageInOrder(lots.rows, byAmount, 0, end);
  // The rows are in the order of their days already, so only those up to the page's last day are sorted.
  const { rows } = lots;
  const dayAt = (place: number): number | undefined => day[rows.at(sign > 0 ? place : -1 - place) ?? -1];
  let count = Math.min(end, rows.length);
  while (count < rows.length && dayAt(count) === dayAt(count - 1)) count++;
  const first = sign > 0 ? rows.subarray(0, count) : rows.subarray(rows.length - count);
  return pageInOrder(first, (a, b) => (day[a] === day[b] ? byProject(a, b) : sign * (a - b)), 0, end);
}

/**
 * One page of a filter's lots, or of those of some of its projects. Memory has the totals and finds the page, so the
 * database reads only the page's own days and projects.
 */
export async function pageOfHeld(
  reader: Reader,
  lots: Lots,
  filter: LedgerFilter,
  query: LotQuery,
): Promise<Page<LotRow> & { totals: Totals }> {
  const { db } = reader;
  const { limit, offset } = windowOf(query);
  const { day, project } = lots.held.columns;
  const upToEnd = rowsUpTo(lots, query, offset + limit);
  const page = upToEnd.slice(offset);
  const [days, projects] = [new Set(page.map((row) => day[row])), new Set(page.map((row) => project[row] ?? 0))];
  const skipped = upToEnd.slice(0, offset).filter((row) => days.has(day[row]) && projects.has(project[row] ?? 0));
  const rows = selectLedger(reader, filter)
    .where(
      'ledger.day',
      'in',
      textList(
        db,
        page.flatMap((row) => dayOf(lots, row) ?? []),
      ),
    )
    .where(PROJECT, 'in', projectsOf(db, lots, page));
  const totals = totalsOfLots(lots);
  return { ...exactPage(query, totals.lots, await shownLots(db, rows, query, skipped.length)), totals };
}

/** One page of the ledger's rows, the latest first unless told otherwise, with the exact totals of them all. */
export async function pageOfLots(
  db: Db,
  rows: LedgerSelect,
  query: LotQuery,
): Promise<Page<LotRow> & { totals: Totals }> {
  const [totals, shown] = await Promise.all([totalsOfRows(rows), shownLots(db, rows, query, windowOf(query).offset)]);
  return { ...exactPage(query, totals.lots, shown), totals };
}

async function shownLots(db: Db, rows: LedgerSelect, query: LotQuery, offset: number): Promise<LotRow[]> {
  const { limit } = windowOf(query);
  const order = sql`${sql.ref(`ledger.${query.sortField ?? 'day'}`)} ${sql.raw(sortDirection(query, 'desc'))}`;
  const ordering = sql`${order} ${sql.raw(query.sortField === 'amount' ? 'nulls last' : '')},
    ledger."projectId", ledger.day, ledger.position`;
  const page = rows.selectAll('ledger').orderBy(ordering).limit(limit).offset(offset);
  const lots = await db
    .selectFrom(page.as('ledger'))
    .innerJoin('notices', 'notices.id', 'ledger.noticeId')
    .leftJoin('companies as namedBuyer', 'namedBuyer.id', 'ledger.buyerId')
    .leftJoin('companies as buyer', 'buyer.id', 'namedBuyer.mainId')
    .leftJoin('companies as namedWinner', 'namedWinner.id', 'ledger.winnerId')
    .leftJoin('companies as winner', 'winner.id', 'namedWinner.mainId')
    .leftJoin('companies as namedAgency', 'namedAgency.id', 'ledger.agencyId')
    .leftJoin('companies as agency', 'agency.id', 'namedAgency.mainId')
    .leftJoin('operatorGroups', 'operatorGroups.id', 'winner.operatorId')
    .selectAll('ledger')
    .select(['notices.title', 'notices.projectNo', 'notices.buyer', 'operatorGroups.name as operatorName'])
    .select(['buyer.name as buyerName', 'winner.name as winnerName', 'agency.name as agencyName'])
    .orderBy(ordering)
    .execute();
  const party = (id: string | null, name: string | null): LotRow['buyer'] => (name ? { id, name } : null);
  return lots.map(({ projectId, noticeId, title, projectNo, lot, basis, day, operatorName, ...row }) => ({
    ...{ id: `${projectId}-${row.position}`, projectId, noticeId, title, projectNo, lot, basis, day, operatorName },
    buyer: party(row.buyerId, row.buyerName ?? row.buyer),
    winner: party(row.winnerId, row.winnerName ?? row.winner),
    agency: party(row.agencyId, row.agencyName),
    regionName: row.region && regionName(row.region),
    ...{ method: row.method, budget: row.budget, amount: row.amount, absurdAmount: row.absurdAmount, rate: row.rate },
  }));
}
