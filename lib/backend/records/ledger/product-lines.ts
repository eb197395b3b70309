import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { replaceInLedger } from './store';

/** A project is in each line that any of its notices matches: an award often says less than its call did. */
export async function productLinesOf(tx: Db, projectIds: string[]): Promise<(projectId: string) => string[]> {
  const codes = new Map<string, string[]>();
  for (const ids of inSlices(projectIds)) {
    const matches = await tx
      .selectFrom('notices')
      .innerJoin('noticeProductLines as matches', 'matches.sortKey', 'notices.sortKey')
      .select(['projectId', 'keyCode'])
      .distinct()
      .where('projectId', 'in', ids)
      .execute();
    for (const { projectId, keyCode } of matches) codes.set(projectId, [...(codes.get(projectId) ?? []), `${keyCode}`]);
  }
  return (projectId) => codes.get(projectId)?.toSorted() ?? [];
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
