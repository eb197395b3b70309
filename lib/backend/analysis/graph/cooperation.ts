import { sql } from 'kysely';
import { findMain } from '@/lib/backend/records/companies/find';
import type { Reader } from '@/lib/backend/analysis/statistics/filter';
import { pageOfLots } from '@/lib/backend/analysis/statistics/lots';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Output } from '@/lib/contract';
import type { SharedLotsQuery } from '@/lib/contract/graph';
import { operatorTiesOf } from './operators';
import { scopeOf, tieRows, type TieScope } from './tie-rows';
import { asRow, LARGEST_FIRST, summedTies, withParties, type SummedTie } from './ties';

function lotsIn(db: Db, scope: TieScope, query: SharedLotsQuery): ReturnType<typeof pageOfLots> {
  const keys = sql`(select "projectId", position from ${tieRows(scope)} as ties)`;
  const rows = db.selectFrom('ledger').where(sql<boolean>`(ledger."projectId", ledger.position) in ${keys}`);
  return pageOfLots(db, rows, query);
}

export async function historyBetween(
  { db, now }: Reader,
  query: SharedLotsQuery,
): Promise<Output<'POST /workbenches/statistic/project/cooperative/unit'>> {
  await findMain(db, query.companyId);
  if (!query.otherId) return { ...(await lotsIn(db, scopeOf(query, now), query)), ties: [] };
  const scope = { ...scopeOf(query, now), others: sql`other.id = ${(await findMain(db, query.otherId)).id}` };
  const ties = sql<SummedTie>`select * from ${summedTies({ ...scope, kinds: [] })} as ties order by ${LARGEST_FIRST}`;
  const [lots, { rows }] = await Promise.all([lotsIn(db, scope, query), ties.execute(db)]);
  return { ...lots, ties: (await withParties(db, rows)).map(asRow) };
}

export async function historyWithOperators(
  { db, now }: Reader,
  { operatorId, ...query }: SharedLotsQuery,
): Promise<Output<'POST /workbenches/statistic/company/operatorRelationProject'>> {
  await findMain(db, query.companyId);
  const scope = scopeOf(query, now);
  const others = operatorId ? sql`other."operatorId" = ${operatorId}` : sql`other."operatorId" is not null`;
  const [lots, operators] = await Promise.all([
    lotsIn(db, { ...scope, others }, query),
    operatorTiesOf(db, { ...scope, kinds: [] }),
  ]);
  return { ...lots, operators: operators('') };
}
