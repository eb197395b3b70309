import { sql } from 'kysely';
import { sortDirection, windowOf } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Totals } from '@/lib/contract/ledger-query';
import type { Page } from '@/lib/contract/paging';
import type { LotQuery, LotRow } from '@/lib/contract/statistics';
import { regionName } from '@/lib/domain/regions';
import { exactPage } from './exact-page';
import type { LedgerSelect } from './filter';
import { totalsOfRows } from './totals';

/** One page of the ledger's rows, the latest first unless told otherwise, with the exact totals of them all. */
export async function pageOfLots(
  db: Db,
  rows: LedgerSelect,
  query: LotQuery,
): Promise<Page<LotRow> & { totals: Totals }> {
  const { limit, offset } = windowOf(query);
  const order = sql`${sql.ref(`ledger.${query.sortField ?? 'day'}`)} ${sql.raw(sortDirection(query, 'desc'))}`;
  const ordering = sql`${order} ${sql.raw(query.sortField === 'amount' ? 'nulls last' : '')},
    ledger."projectId", ledger.position`;
  const page = rows.selectAll('ledger').orderBy(ordering).limit(limit).offset(offset);
  const [totals, lots] = await Promise.all([
    totalsOfRows(rows),
    db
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
      .execute(),
  ]);
  const party = (id: string | null, name: string | null): LotRow['buyer'] => (name ? { id, name } : null);
  const shown = lots.map(({ projectId, noticeId, title, projectNo, lot, basis, day, operatorName, ...row }) => ({
    ...{ id: `${projectId}-${row.position}`, projectId, noticeId, title, projectNo, lot, basis, day, operatorName },
    buyer: party(row.buyerId, row.buyerName ?? row.buyer),
    winner: party(row.winnerId, row.winnerName ?? row.winner),
    agency: party(row.agencyId, row.agencyName),
    regionName: row.region && regionName(row.region),
    ...{ method: row.method, budget: row.budget, amount: row.amount, absurdAmount: row.absurdAmount, rate: row.rate },
  }));
  return { ...exactPage(query, totals.lots, shown), totals };
}
