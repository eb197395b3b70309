import { sql, type RawBuilder } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import { exactPage, pickAndCount } from '@/lib/backend/analysis/statistics/exact-page';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { TOTALS } from '@/lib/backend/analysis/statistics/totals';
import { contains } from '@/lib/backend/platform/store/dialect';
import { sortDirection, windowOf } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Tie, TieQuery, TieRow } from '@/lib/contract/graph';
import type { Page } from '@/lib/contract/paging';
import { fromWan } from '@/lib/domain/money';
import { partiesOf } from './parties';
import { scopeOf, tieRows, type TieScope } from './tie-rows';

export type SummedTie = Omit<Tie, 'company'> & { ownId: string; otherId: string };

export const LARGEST_FIRST = sql`amount desc nulls last, lots desc, "otherId", kind`;

/** A subquery of `SummedTie`s. */
export function summedTies(scope: TieScope, minAmount?: number): RawBuilder<SummedTie> {
  return sql`(select kind, "ownId", "otherId", ${sql.join(TOTALS)},
      cast(sum(won) as bigint) as wins, cast(sum("otherWon") as bigint) as "otherWins"
    from ${tieRows(scope)} as ledger group by kind, "ownId", "otherId"
    ${minAmount ? sql`having sum(ledger.amount) >= ${fromWan(minAmount)}` : sql``})`;
}

export const namedLike = (db: Db, keyword?: string): RawBuilder<unknown> | undefined =>
  keyword ? contains(db, 'other.name', keyword) : undefined;

export async function withParties(db: Db, rows: SummedTie[]): Promise<Tie[]> {
  const partyOf = await partiesOf(
    db,
    rows.map(({ otherId }) => otherId),
  );
  return rows.map(({ ownId, otherId, ...tie }) => ({ ...tie, company: partyOf(otherId) }));
}

export const asRow = (tie: Tie): TieRow => ({ ...tie, id: `${tie.kind}.${tie.company.id}` });

export async function pageOfTies({ db, now }: Reader, query: TieQuery): Promise<Page<TieRow>> {
  await findMain(db, query.companyId);
  const ties = summedTies({ ...scopeOf(query, now), others: namedLike(db, query.keyword) }, query.minAmount);
  const { limit, offset } = windowOf(query);
  const order = sql`${sql.ref(query.sortField ?? 'amount')} ${sql.raw(sortDirection(query, 'desc'))} nulls last`;
  const picking = sql`order by ${order}, ${LARGEST_FIRST} limit ${limit} offset ${offset}`;
  const { rows, count } = await pickAndCount<SummedTie>(db, sql`${ties} as ties`, picking, offset);
  return exactPage(query, count, (await withParties(db, rows)).map(asRow));
}
