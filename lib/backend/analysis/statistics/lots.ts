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
import { STATE } from './held/ledger';
import { lotsOf, type Lots } from './held/lots';
import { dayOf, totalsOfLots } from './held/tally';
import { totalsOfRows } from './totals';

/** The days that a page's rows lie on, and how many rows of those days come before it. */
function whereIsPage(lots: Lots, query: LotQuery): { days: string[]; skipped: number } {
  const { rows } = lots;
  const { amount, state, day, project } = lots.held.columns;
  const { limit, offset } = windowOf(query);
  const isAscending = sortDirection(query, 'desc') === 'asc';
  const isUnknown = (row: number): number => Number(!((state[row] ?? 0) & STATE.known));
  const sign = isAscending ? 1 : -1;
  const order = (a: number, b: number): number =>
    isUnknown(a) - isUnknown(b) ||
    sign * ((amount[a] ?? 0) - (amount[b] ?? 0)) ||
    (project[a] ?? 0) - (project[b] ?? 0) ||
    a - b;
  const inDayOrder = (): Int32Array => (isAscending ? rows : rows.toReversed());
  const upToEnd =
    query.sortField === 'amount' ? new Int32Array(pageInOrder(rows, order, 0, offset + limit)) : inDayOrder();
  const page = upToEnd.subarray(offset, offset + limit);
  const days = new Set(page.map((row) => day[row] ?? 0));
  const skipped = upToEnd.subarray(0, offset).filter((row) => days.has(day[row] ?? 0)).length;
  return { days: [...page].flatMap((row) => dayOf(lots, row) ?? []), skipped };
}

/** One page of a filter's lots. Memory has the totals and finds the page, so the database reads only a few days. */
export async function pageOfFilter(
  reader: Reader,
  filter: LedgerFilter,
  query: LotQuery,
): Promise<Page<LotRow> & { totals: Totals }> {
  const { db } = reader;
  const lots = await lotsOf(reader, filter);
  const { days, skipped } = whereIsPage(lots, query);
  const rows = selectLedger(reader, filter).where('ledger.day', 'in', textList(db, [...new Set(days)]));
  const totals = totalsOfLots(lots);
  return { ...exactPage(query, totals.lots, await shownLots(db, rows, query, skipped)), totals };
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
