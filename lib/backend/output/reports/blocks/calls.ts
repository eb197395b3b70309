import { findNotices } from '@/lib/backend/sales/search/filters';
import { rankingFor } from '@/lib/backend/sales/search/fit';
import { type Searcher } from '@/lib/backend/sales/search/searcher';
import { pageOfFound } from '@/lib/backend/sales/search/page';
import type { Translate } from '@/lib/backend/platform/core/wording';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { Block } from '@/lib/contract/report-document';
import { toQuery } from '@/lib/domain/route';
import { DASH, table, wanText } from './figures';

export interface Calls {
  /** Projects, as the list behind `href` counts them. */
  count: number;
  href: string;
  blocks: Block[];
}

/** The calls for bids that a filter finds, one row a project, the best fits first. */
export async function callsOf(
  searcher: Searcher & { t: Translate },
  filter: NoticeFilter,
  most: number,
): Promise<Calls> {
  const { t } = searcher;
  const query = { ...filter, callsOnly: true, sortField: 'fit' as const };
  const [found, ranking] = await Promise.all([findNotices(searcher, query), rankingFor(searcher)]);
  const { rows, totalRows } = await pageOfFound(searcher, found, { ...query, pageSize: most }, ranking);
  const blocks = table(
    t('search.results'),
    [
      [t('statistics.lots.title'), 'name'],
      [t('pursuits.fields.budgetInWan'), 'figure'],
      [t('pursuits.fields.documentDeadline'), 'short'],
      [t('pursuits.fields.bidDeadline'), 'short'],
    ],
    rows.map(({ notice: { id, title, amount, documentDeadline, bidDeadline } }) => [
      { text: title, href: `/bidsDetails/${id}` },
      { text: wanText(amount) },
      { text: documentDeadline?.slice(0, 10) ?? '' },
      { text: bidDeadline ?? DASH },
    ]),
  );
  return { count: totalRows, href: `/opportunityCheck${toQuery(query)}`, blocks };
}
