import { sql } from 'kysely';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import { rememberedRows } from '@/lib/backend/platform/store/memory';
import {
  cappedTotal,
  countedPage,
  pageOfList,
  selectCount,
  windowOf,
  type Total,
} from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { NoticeSelect } from '@/lib/backend/platform/store/search-index';
import { takeInOrder } from '@/lib/backend/platform/store/search-parts';
import type { NoticeColumns } from '@/lib/backend/records/notices/head';
import { findsHitsInOrder } from '@/lib/backend/platform/store/dialect';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import type { Page } from '@/lib/contract/paging';
import { TOTAL_CAP } from '@/lib/domain/wire';
import { fewByFit, rankedByFit, type Candidate } from './best-first';
import { findNotices, rememberedByFilter, type Found } from './filters';
import type { Ranking } from './fit';
import { keysOf, leadingKeys, withStraysLast, type Leading } from './leading';
import { foldLots, stemOfLot } from './lots';
import { inPlainOrder } from './order';
import type { Searcher } from './searcher';
import { straysIn } from './strays';

export interface Hit {
  notice: NoticeColumns;
  folded: number;
  stray: boolean;
  lotsOf: string | null;
}

type Place = { sortKey: number; folded?: number };

const selectNotices = compiledOnce((db, keys: number[]) =>
  db.selectFrom('notices').selectAll().where('sortKey', 'in', keys),
);

/** One page of what was found. In the order by fit, a project is one row: its best notice, with the others folded. */
export async function pageOfFound(
  { db, now }: Searcher,
  found: Found,
  input: NoticeQuery,
  ranking: Ranking,
): Promise<Page<Hit>> {
  const byFit = input.sortField === 'fit';
  const strays = byFit || input.straysLast ? await straysIn(db, found) : [];
  if (byFit) {
    const ranked = await rankedByFit({ db, now }, found, input, { ranking, strays });
    return withNotices(db, foldedPlaces(ranked, input), strays);
  }
  const query = strays.length > 0 ? found.query.orderBy(sql`${found.key} in (${sql.raw(strays.join())})`) : found.query;
  const ordered = inPlainOrder({ ...found, query }, input, now);
  const byDate = (input.sortField ?? 'publishedAt') === 'publishedAt' && strays.length === 0;
  const page = await (byDate && !found.standing && findsHitsInOrder(db)
    ? countedPlaces(db, found, ordered, input)
    : places(db, found, ordered, input, withStraysLast(leadingKeys(db, found, input, now), strays)));
  return withNotices(db, page, strays);
}

const sharedPage = rememberedByFilter(async ({ db, now }, found, input: NoticeQuery) =>
  withNotices(db, await places(db, found, inPlainOrder(found, input, now), input, leadingKeys(db, found, input, now))),
);

/** The same for a standing filter, whose finds users share. */
export async function pageOfStanding(searcher: Searcher, input: NoticeQuery, ranking: Ranking): Promise<Page<Hit>> {
  if (input.sortField !== 'fit') return sharedPage(searcher, input);
  const ranked = await fewByFit(searcher, input, ranking);
  if (!ranked) return pageOfFound(searcher, await findNotices(searcher, input), input, ranking);
  return withNotices(searcher.db, foldedPlaces(ranked, input));
}

async function withNotices(db: Db, page: Page<Place>, strays: number[] = []): Promise<Page<Hit>> {
  const keys = page.rows.map(({ sortKey }) => sortKey);
  const notices = await selectNotices(db, keys);
  const rows = page.rows.flatMap(({ sortKey, folded = 0 }) => {
    const notice = notices.find((row) => row.sortKey === sortKey);
    if (!notice) return [];
    return { notice, folded, lotsOf: folded > 0 ? stemOfLot(notice.title) : null, stray: strays.includes(sortKey) };
  });
  return { ...page, rows };
}

/** Users with the same standing filter share its count, and for longer than a minute unless it speaks of deadlines. */
export async function countFound(db: Db, { query, within, key, keys, terms, standing }: Found): Promise<Total> {
  async function count(some: NoticeSelect, most: number): Promise<number> {
    const counting = selectCount(db, some, most);
    return (standing ? await rememberedRows(db, counting) : (await db.executeQuery(counting)).rows)[0]?.total ?? 0;
  }
  const wanted = TOTAL_CAP + 1;
  if (terms.groups.length === 0 || findsHitsInOrder(db)) return cappedTotal([{ total: await count(query, wanted) }]);
  // Folding reads each hit's notice, which costs more than finding it. So the few reposts are counted apart.
  const isOriginal = sql<boolean>`not exists (select 1 from notices as repost
    where repost."sortKey" = ${key} and repost."originalId" is not null)`;
  const most = await takeInOrder(db, { wanted, keys }, (stretch, missing) =>
    count(within(stretch).unfolded.where(isOriginal), missing),
  );
  const rest = most < wanted ? await count(query.where('notices.originalId', 'is not', null), wanted - most) : 0;
  return cappedTotal([{ total: most + rest }]);
}

async function places(
  db: Db,
  found: Found,
  ordered: NoticeSelect,
  input: NoticeQuery,
  leading?: Leading,
): Promise<Page<Place>> {
  const { limit: pageSize, offset } = windowOf(input);
  const counting = countFound(db, found);
  async function keysOfPage(): Promise<number[]> {
    const first = offset > TOTAL_CAP ? null : await leading?.(offset + pageSize, counting);
    return first?.slice(offset) ?? keysOf(db, found, ordered, pageSize, offset);
  }
  const [total, keys] = await Promise.all([counting, keysOfPage()]);
  const rows = keys.map((sortKey) => ({ sortKey }));
  return countedPage(input, total, rows);
}

/** A sort key has at most 16 digits, and a blank after it. */
const KEY_WIDTH = 17;

/** The same in one statement: counting passes the page's hits anyway. */
async function countedPlaces(db: Db, found: Found, ordered: Found['query'], input: NoticeQuery): Promise<Page<Place>> {
  const { limit: pageSize, offset } = windowOf(input);
  const end = offset + pageSize;
  if (end > TOTAL_CAP) return places(db, found, ordered, input);
  const hits = ordered.select(found.key.as('key')).limit(TOTAL_CAP + 1);
  const counted = await sql<{ total: number; keys: string | null }>`
    select count(*) as total, substr(string_agg(key, ' '), 1, ${end * KEY_WIDTH}) as keys from ${hits} as hits`.execute(
    db,
  );
  const rows = (counted.rows[0]?.keys?.split(' ') ?? []).slice(offset, end).map((text) => ({ sortKey: Number(text) }));
  return countedPage(input, cappedTotal(counted.rows), rows);
}

function foldedPlaces(ranked: Candidate[], input: NoticeQuery): Page<Place> {
  const page = pageOfList(foldLots(ranked.slice(0, TOTAL_CAP)), input);
  const rows = page.rows.flatMap(([best, ...others]) => (best ? { sortKey: best.sortKey, folded: others.length } : []));
  return { ...page, rows, totalCapped: ranked.length > TOTAL_CAP };
}
