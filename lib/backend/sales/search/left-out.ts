import { sql } from 'kysely';
import type { Condition } from '@/lib/backend/platform/store/conditions';
import type { Total } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import { noticeInMarket } from '@/lib/backend/records/product-lines/queries';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import type { LeftOut } from '@/lib/contract/notices';
import { LEFT_OUT_KINDS, type LeftOutKind } from '@/lib/domain/left-out';
import { findNotices, isStanding, rememberedByFilter, type Found } from './filters';
import { countFound } from './page';
import type { Searcher } from './searcher';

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
export async function leftOutBy(searcher: Searcher, filter: NoticeFilter): Promise<LeftOut[]> {
  const changes = changesTo(filter);
  const counts = LEFT_OUT_KINDS.map(async (kind): Promise<LeftOut[]> => {
    const change = changes[kind];
    if (!change) return [];
    const changed = { ...filter, ...change };
    const listed = kind === 'works' || kind === 'beyondIct' ? filter : null;
    const { totalRows, totalCapped } = await (isStanding(filter)
      ? standingCount(searcher, changed, listed)
      : countBeside(searcher.db, await findNotices(searcher, changed), listed));
    return totalRows > 0 ? [{ kind, count: totalRows, capped: totalCapped }] : [];
  });
  return (await Promise.all(counts)).flat();
}

/** Leaves out the market of the filter that is `listed` already. */
function countBeside(db: Db, found: Found, listed: NoticeFilter | null): Promise<Total> {
  if (!listed) return countFound(db, found);
  const isUnlisted: Condition = sql`not ${noticeInMarket(listed) ?? sql`false`}`;
  const within: Found['within'] = (stretch) => {
    const { folded, unfolded } = found.within(stretch);
    return { folded: folded.where(isUnlisted), unfolded: unfolded.where(isUnlisted) };
  };
  return countFound(db, { ...found, within, query: found.query.where(isUnlisted) });
}

const standingCount = rememberedByFilter(({ db }, found, _filter: NoticeFilter, listed: NoticeFilter | null) =>
  countBeside(db, found, listed),
);
