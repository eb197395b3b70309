import { sql } from 'kysely';
import { findNotices } from '@/lib/backend/sales/search/filters';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { Block, Words } from '@/lib/contract/report-document';
import { typesUnder } from '@/lib/domain/notice-types';
import { toQuery } from '@/lib/domain/route';
import { marketIn } from '@/lib/domain/market';
import { countText, paragraph, table } from '../blocks/figures';
import type { OperatorScope } from './shares';

const CALLS = 200;
const RESULTS = 300;

/** Operators seldom publish amounts, so their own purchasing is counted in notices, as the search counts them. */
export async function purchasingBlocks(scope: OperatorScope, userId: string): Promise<Block[]> {
  const { t, market, days, operators } = scope;
  const { place, region = [] } = market;
  const inPlace =
    place && region.length > 0
      ? region.flatMap((code) => (code.startsWith(place) ? code : place.startsWith(code) ? place : []))
      : null;
  const regions = inPlace ?? (place ? [place] : region);
  const rows: Words[][] = [];
  for (const { id, name } of inPlace?.length === 0 ? [] : operators) {
    const filter: NoticeFilter = { buyerOperatorId: id, region: regions, ...marketIn(market), ...days };
    const { query, key } = await findNotices({ ...scope, userId }, filter);
    const byType = query.select([
      'notices.type',
      sql<number>`count(*)`.as('count'),
      sql<number>`max(${key})`.as('newest'),
    ]);
    const types = await rememberedRows(scope.db, byType.groupBy('notices.type'));
    const newest = Math.max(0, ...types.map((row) => row.newest));
    const latest = await scope.db
      .selectFrom('notices')
      .select(['id', 'title'])
      .where('sortKey', '=', newest)
      .executeTakeFirst();
    if (!latest) continue;
    const counted = (type?: typeof CALLS | typeof RESULTS): Words => {
      const kept = types.filter((row) => !type || typesUnder(type).some((code) => code === row.type));
      const count = kept.reduce((sum, row) => sum + row.count, 0);
      return {
        text: countText(count),
        href: count > 0 ? `/opportunityCheck${toQuery({ ...filter, type })}` : undefined,
      };
    };
    rows.push([
      { text: name },
      counted(),
      counted(CALLS),
      counted(RESULTS),
      { text: latest.title, href: `/bidsDetails/${latest.id}` },
    ]);
  }
  if (rows.length === 0) return [paragraph({ text: t('reports.operators.noPurchasing') })];
  return table(
    t('reports.operators.purchasing'),
    [
      [t('statistics.dimensions.operator'), 'short'],
      [t('reports.columns.notices'), 'figure'],
      [t('reports.columns.calls'), 'figure'],
      [t('reports.columns.results'), 'figure'],
      [t('reports.columns.latest'), 'name'],
    ],
    rows,
  );
}
