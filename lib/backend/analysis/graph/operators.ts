import { sql } from 'kysely';
import { TOTALS } from '@/lib/backend/analysis/statistics/totals';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { OperatorTie } from '@/lib/contract/graph';
import { LOT, tieRows, type TieScope } from './tie-rows';

/** Ties to the operator groups, by `ownId`. A lot shared with two of a group's companies counts once. */
export async function operatorTiesOf(db: Db, scope: TieScope): Promise<(ownId: string) => OperatorTie[]> {
  const ties = tieRows({ ...scope, others: sql`other."operatorId" is not null` });
  const { rows } = await sql<OperatorTie & { ownId: string }>`
    select "ownId", "operatorId", groups.name as "operatorName", kind, ${sql.join(TOTALS)}
    from (select distinct "ownId", "operatorId", kind, ${LOT} from ${ties} as ledger) as ledger
    join "operatorGroups" as groups on groups.id = "operatorId"
    group by "ownId", "operatorId", groups.name, groups.position, kind
    order by groups.position, kind`.execute(db);
  return (id) => rows.flatMap(({ ownId, ...tie }) => (ownId === id ? tie : []));
}
