import { sql } from 'kysely';
import type { Condition } from '@/lib/backend/platform/store/conditions';
import { noticeInMarket } from '@/lib/backend/records/product-lines/queries';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { LeftOut } from '@/lib/contract/notices';
import { LEFT_OUT_KINDS, type LeftOutKind } from '@/lib/domain/left-out';
import { findNotices, isStanding } from './filters';
import { countFound } from './page';
import { rememberedBySearcher, type Searcher } from './searcher';

/** What to change in a filter to find each kind, for the kinds that it leaves out. */
function changesTo(filter: NoticeFilter): Record<LeftOutKind, Partial<NoticeFilter> | false | undefined> {
  const { region = [], open, closingInDays, keyword, anyWords, companyId } = filter;
  const hasMarket = noticeInMarket(filter) !== undefined;
  const isAfterSomething = !!(keyword || anyWords || companyId || filter.myCustomers);
  return {
    provinceOnly: !filter.provinceOnly && region.some(({ length }) => length > 2) && { provinceOnly: true },
    undated: !filter.undated && (open || closingInDays !== undefined) && { undated: true },
    unwanted: filter.preferred && { preferred: false, unwanted: true },
    works: hasMarket && !filter.withWorks && { withWorks: true },
    beyondIct: hasMarket && isAfterSomething && { ict: false, keyCode: undefined, keyCodes: undefined },
  };
}

/** Nothing is hidden silently: these are counted, so that a list can say so and lead to them. */
export function leftOutBy(searcher: Searcher, filter: NoticeFilter): Promise<LeftOut[]> {
  return (isStanding(filter) ? standingCounts : countLeftOut)(searcher, filter);
}

const standingCounts = rememberedBySearcher(countLeftOut);

async function countLeftOut(searcher: Searcher, filter: NoticeFilter): Promise<LeftOut[]> {
  const changes = changesTo(filter);
  const isUnlisted: Condition = sql`not ${noticeInMarket(filter) ?? sql`false`}`;
  const counts = LEFT_OUT_KINDS.map(async (kind): Promise<LeftOut[]> => {
    const change = changes[kind];
    if (!change) return [];
    const found = await findNotices(searcher, { ...filter, ...change });
    const widens = kind === 'works' || kind === 'beyondIct';
    const query = widens ? found.query.where(isUnlisted) : found.query;
    const { totalRows, totalCapped } = await countFound(searcher.db, { ...found, query });
    return totalRows > 0 ? [{ kind, count: totalRows, capped: totalCapped }] : [];
  });
  return (await Promise.all(counts)).flat();
}
