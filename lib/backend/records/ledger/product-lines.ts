import { sql } from 'kysely';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Condition } from '@/lib/backend/platform/store/conditions';
import { linesIn, type Market } from '@/lib/domain/market';
import { stageOf } from '@/lib/domain/project-stages';
import { replaceInLedger } from './store';

/**
 * A project's money is in one line, so that shares add up: the one that staff chose, else the main line of its surest
 * notice, since an award often says less than its call did. An intention may list other purchases, and has no say.
 */
export async function productLinesOf(tx: Db, projectIds: string[]): Promise<(projectId: string) => string[]> {
  const lines = new Map<string, string[]>();
  for (const ids of inSlices(projectIds)) {
    const notices = await tx
      .selectFrom('notices')
      .leftJoin('noticeProductLines as matches', (join) =>
        join.onRef('matches.sortKey', '=', 'notices.sortKey').on('matches.position', '=', 0),
      )
      .leftJoin('lineCorrections', 'lineCorrections.noticeId', 'notices.id')
      .select(['projectId', 'type', 'keyCode'])
      .where('projectId', 'in', ids)
      .orderBy('lineCorrections.createdAt', (order) => order.desc().nullsLast())
      .orderBy('sureness', (order) => order.desc().nullsLast())
      .orderBy('notices.sortKey')
      .execute();
    for (const { projectId, type, keyCode } of notices) {
      if (!lines.has(projectId) && stageOf(type) !== 'intention') lines.set(projectId, keyCode ? [`${keyCode}`] : []);
    }
  }
  return (projectId) => lines.get(projectId) ?? [];
}

/** A filter's market as a condition on a row of `ledgerMonths`. */
export function monthsInMarket(market: Market): Condition {
  const lines = linesIn(market).map(String);
  if (lines.length > 0) return sql`"productLine" in (${sql.join(lines)})`;
  return market.ict ? sql`"productLine" <> ''` : sql`"productLine" = ''`;
}

/** Brings the ledger up to date after these notices were matched against the product lines again. */
export async function relabelLedger(tx: Db, sortKeys: number[]): Promise<void> {
  const projects = tx.selectFrom('notices').select('projectId').where('sortKey', 'in', sortKeys);
  const rows = await tx.selectFrom('ledger').selectAll().where('projectId', 'in', projects).execute();
  const linesOf = await productLinesOf(tx, [...new Set(rows.map(({ projectId }) => projectId))]);
  const changed = rows.flatMap((row) => {
    const productLines = toJson(linesOf(row.projectId));
    return productLines === row.productLines ? [] : { ...row, productLines };
  });
  await replaceInLedger(tx, [...new Set(changed.map(({ projectId }) => projectId))], changed);
}
