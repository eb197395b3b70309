import { sql, type SqlBool } from 'kysely';
import { pageOfList, paginate } from '@/lib/backend/platform/store/paging';
import type { Schema } from '@/lib/backend/platform/store/schema';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { Page } from '@/lib/contract/paging';
import { TOTAL_CAP } from '@/lib/domain/wire';
import type { Found } from './filters';
import type { FitGround, Searcher } from './fit';
import { foldLots, stemOfLot } from './lots';
import { isMarked } from './marks';
import { inOrder } from './order';
import { straysIn } from './strays';

export type Hit = Schema['notices'] & { read: SqlBool; folded: number; stray: boolean; lotsOf: string | null };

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
  const hitOf = (row: Omit<Hit, 'folded' | 'stray' | 'lotsOf'>, folded = 0): Hit => ({
    ...row,
    folded,
    lotsOf: folded > 0 ? stemOfLot(row.title) : null,
    stray: strays.includes(row.sortKey),
  });
  if (!byFit) {
    const page = await paginate(db, ordered.selectAll('notices').select(read), input);
    return { ...page, rows: page.rows.map((row) => hitOf(row)) };
  }

  const ranked = await ordered
    .select(['notices.sortKey', 'notices.projectId', 'notices.title', 'notices.buyer'])
    .limit(TOTAL_CAP + 1)
    .execute();
  const page = pageOfList(foldLots(ranked.slice(0, TOTAL_CAP)), input);
  const keys = [0, ...page.rows.flatMap(([best]) => best?.sortKey ?? [])];
  const notices = await db.selectFrom('notices').selectAll().select(read).where('sortKey', 'in', keys).execute();
  const rows = page.rows.flatMap(([best, ...others]) =>
    notices.filter(({ sortKey }) => sortKey === best?.sortKey).map((row) => hitOf(row, others.length)),
  );
  return { ...page, rows, totalCapped: ranked.length > TOTAL_CAP };
}
