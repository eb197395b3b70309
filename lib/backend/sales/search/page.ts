import { sql, type SqlBool } from 'kysely';
import { pageOfList, paginate } from '@/lib/backend/platform/store/paging';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { Page } from '@/lib/contract/paging';
import { TOTAL_CAP } from '@/lib/domain/wire';
import type { Found } from './filters';
import type { FitGround, Searcher } from './fit';
import { isMarked } from './marks';
import { inOrder } from './order';
import { straysIn } from './strays';

export type Hit = Schema['notices'] & { read: SqlBool; folded: number; stray: boolean };

/** One page of what was found. In the order by fit, a project is one row: its best notice, with the others folded. */
export async function pageOfFound(
  { db, userId, now }: Searcher,
  found: Found,
  input: NoticeQuery,
  grounds: FitGround[],
): Promise<Page<Hit>> {
  const byFit = input.sortField === 'fit';
  const strays = byFit || input.straysLast ? await straysIn(db, found) : [];
  const query = strays.length > 0 ? found.query.orderBy(sql`${found.key} in (${sql.raw(strays.join())})`) : found.query;
  const ordered = inOrder({ ...found, query }, input, grounds, now);
  const read = isMarked(userId, 'read').as('read');
  const hitOf = (row: Omit<Hit, 'folded' | 'stray'>, folded = 0): Hit => ({
    ...row,
    folded,
    stray: strays.includes(row.sortKey),
  });
  if (!byFit) {
    const page = await paginate(db, ordered.selectAll('notices').select(read), input);
    return { ...page, rows: page.rows.map((row) => hitOf(row)) };
  }

  const ranked = await ordered
    .select(['notices.sortKey', 'notices.projectId'])
    .limit(TOTAL_CAP + 1)
    .execute();
  const projects = new Map<string, number[]>();
  for (const { projectId, sortKey } of ranked.slice(0, TOTAL_CAP)) {
    if (!projects.get(projectId)?.push(sortKey)) projects.set(projectId, [sortKey]);
  }
  const page = pageOfList([...projects.values()], input);
  const best = [0, ...page.rows.flatMap((keys) => keys.slice(0, 1))];
  const notices = await db.selectFrom('notices').selectAll().select(read).where('sortKey', 'in', best).execute();
  const rows = page.rows.flatMap(([key, ...others]) =>
    notices.filter(({ sortKey }) => sortKey === key).map((row) => hitOf(row, others.length)),
  );
  return { ...page, rows, totalCapped: ranked.length > TOTAL_CAP };
}
