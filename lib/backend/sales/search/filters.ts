import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { given, inRegions, type Condition } from '@/lib/backend/platform/store/conditions';
import { flatten, fromFlat, type Flat } from '@/lib/backend/platform/store/flat';
import { remembered, type Plain } from '@/lib/backend/platform/store/memory';
import type { Db } from '@/lib/backend/platform/store/schema';
import { noticesNaming } from '@/lib/backend/records/companies/named';
import { foldReposts } from '@/lib/backend/records/notices/fold';
import { noticeInMarket } from '@/lib/backend/records/product-lines/queries';
import { hiddenBy, type Searcher } from './searcher';
import { isUnwanted } from './grounds/preferences';
import { isAmong, isMarked } from './marks';
import { fitProfileOf } from './profile';
import { loadSynonyms, termsOf } from './synonyms';
import { noticesMatching, type NoticeSelect } from '@/lib/backend/platform/store/search-index';
import type { KeyRange, Stretch } from '@/lib/backend/platform/store/search-parts';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import { fromWan } from '@/lib/domain/money';
import { typesUnder } from '@/lib/domain/notice-types';
import { daysOfPeriod } from '@/lib/domain/periods';
import { wantedWords, type SearchTerms } from '@/lib/domain/search-syntax';
import { alikeInMinute, DAY, startOf, type Instant } from '@/lib/domain/time';
import { keysBoughtBy, closesWithin, IS_CALL, isOpen, isUndated } from '@/lib/backend/records/notices/conditions';
import { boundsOfHits, shortcutsTo } from './shortcuts';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';

export interface Found {
  /** In no order, and with no columns chosen yet. */
  query: NoticeSelect;
  keys: KeyRange;
  /** The same in a stretch that `takeInOrder` gives, with reposts folded and with them all. */
  within(stretch: Stretch | undefined): Record<'folded' | 'unfolded', NoticeSelect>;
  /** The notices' `sortKey`. Order and bound by this, which lets the index stop early. */
  key: RawBuilder<number>;
  /** The words to mark in a hit, synonyms included. */
  words: string[];
  synonyms: string[];
  terms: SearchTerms;
  /** See `isStanding`. */
  standing: boolean;
  /** Every notice that meets the rest of the filter, reposts included. */
  withoutWords(): Promise<Found>;
}

/** Filters with no words, such as the home page's, come again and again, so what they find is remembered. */
export const isStanding = ({ keyword, anyWords }: NoticeFilter): boolean => !keyword && !anyWords;

/** The conditions for a feature's own part of a filter, such as "my customers". */
export type FilterRule = (searcher: Searcher, filter: NoticeFilter) => Promise<RawBuilder<SqlBool>[]>;

export type Matcher = typeof noticesMatching;

/** The notices that a filter asks for, as this user sees them, with reposts folded. */
export async function findNotices(searcher: Searcher, filter: NoticeFilter, matching?: Matcher): Promise<Found> {
  return findUnder(searcher, filter, await ownConditions(searcher, filter), matching);
}

type Moment = Pick<Searcher, 'db' | 'now'>;

/**
 * Remembers for a minute what `load` makes of a standing filter's notices. The key holds the user's own conditions and
 * not the user, so those who have the same, or none, share the result.
 */
export function rememberedByFilter<Filter extends NoticeFilter, Args extends unknown[], Value>(
  load: (moment: Moment, found: Found, filter: Filter, ...args: Args) => Promise<Value>,
): (searcher: Searcher, filter: Filter, ...args: Args & Plain<Args>) => Promise<Value> {
  const recall = remembered(async (db, now: Instant, filter: NoticeFilter, own: Flat[], args: unknown[]) => {
    const found = await findUnder({ db, now }, filter, own.map(fromFlat<SqlBool>));
    return load({ db, now }, found, filter as Filter, ...(args as Args));
  }) as (db: Db, now: Instant, filter: NoticeFilter, own: Flat[], args: unknown[]) => Promise<Value>;
  return async ({ db, userId, registry, hidden, now: exact }, filter, ...args) => {
    const now = alikeInMinute(exact);
    const own = await ownConditions({ db, userId, registry, hidden, now }, filter);
    return recall(
      db,
      now,
      filter,
      own.map((condition) => flatten(db, condition)),
      args,
    );
  };
}

async function findUnder(
  { db, now }: Moment,
  filter: NoticeFilter,
  own: Condition[],
  matching: Matcher = noticesMatching,
): Promise<Found> {
  const withShortcuts = (key: RawBuilder<number>, hasWords: boolean): Condition[] => [
    ...commonConditions({ db, now }, filter, key),
    ...own,
    ...(hasWords ? boundsOfHits(filter, key, now) : shortcutsTo(filter, now)),
  ];
  const terms = termsOf(filter, filter.synonyms ? await loadSynonyms(db) : []);
  const { query, key } = matching(db, terms);
  const conditions = withShortcuts(key, terms.groups.length > 0);
  const narrowed = narrow(query, conditions);
  const found: Found = {
    query: foldReposts(narrowed, key),
    keys: keysOfPeriod(filter, now),
    within(stretch) {
      const first = stretch && { condition: stretch.condition, isFiltered: conditions.length > 0 };
      const hits = stretch?.isSparse ? query.where(stretch.condition) : matching(db, terms, first).query;
      const unfolded = narrow(hits, conditions);
      return { unfolded, folded: foldReposts(unfolded, key, narrowed) };
    },
    key,
    words: wantedWords(terms),
    synonyms: terms.synonyms,
    terms,
    standing: isStanding(filter),
    async withoutWords() {
      const all = noticesMatching(db, { groups: [], excluded: [] });
      return {
        ...found,
        key: all.key,
        query: narrow(all.query, withShortcuts(all.key, false)),
        standing: true,
      };
    },
  };
  return found;
}

const narrow = (query: NoticeSelect, conditions: Condition[]): NoticeSelect =>
  conditions.reduce((all, condition) => all.where(condition), query);

function keysOfPeriod(filter: NoticeFilter, now: Instant): KeyRange {
  const ranges: { startDate?: string; endDate?: string }[] = filter.period
    ? [filter, daysOfPeriod(filter.period, now)]
    : [filter];
  return [
    Math.max(...ranges.flatMap(({ startDate }) => (startDate ? firstKeyAt(startOf(startDate) ?? 0) : []))),
    Math.min(...ranges.flatMap(({ endDate }) => (endDate ? firstKeyAt((startOf(endDate) ?? 0) + DAY) - 1 : []))),
  ];
}

/** All that a filter asks of a row of `notices`, besides its words. */
export async function conditionsOf(
  searcher: Searcher,
  filter: NoticeFilter,
  key: RawBuilder<number>,
): Promise<RawBuilder<SqlBool>[]> {
  return [...commonConditions(searcher, filter, key), ...(await ownConditions(searcher, filter))];
}

/** Those that depend on who asks. */
async function ownConditions(searcher: Searcher, filter: NoticeFilter): Promise<Condition[]> {
  const { db, userId } = searcher;
  const unwanted = filter.preferred || filter.unwanted ? isUnwanted(db, await fitProfileOf(db, userId)) : undefined;
  const hidden = await hiddenBy(searcher);
  const conditions = [
    filter.preferred && unwanted && sql`not ${unwanted}`,
    filter.unwanted && (unwanted ?? sql`1 = 0`),
    filter.unread && sql`not ${isMarked(userId, 'read')}`,
    filter.hidden ? isAmong(db, hidden) : hidden.length > 0 && sql`not ${isAmong(db, hidden)}`,
  ];
  for (const rule of searcher.registry.filterRules) conditions.push(...(await rule(searcher, filter)));
  return conditions.filter(Boolean) as Condition[];
}

function commonConditions({ db, now }: Moment, filter: NoticeFilter, key: RawBuilder<number>): Condition[] {
  const { type = [], region = [], industry = [], minAmount, maxAmount } = filter;
  const { closingInDays, companyId, batchId, sourceId } = filter;
  const [first, last] = keysOfPeriod(filter, now);
  const inPeriod = (sortKey: RawBuilder<number>): Condition[] =>
    given([first > -Infinity && sql`${sortKey} >= ${first}`, last < Infinity && sql`${sortKey} <= ${last}`]);
  // prettier-ignore
  const conditions = [
    ...inPeriod(key),
    type.length > 0 && sql`notices.type in (${sql.join(type.flatMap(typesUnder))})`,
    region.length > 0 && (filter.provinceOnly ? justAbove(region) : inRegions('notices.region', region)),
    industry.length > 0 && sql`notices.industry in (${sql.join(industry)})`,
    noticeInMarket(filter),
    minAmount !== undefined && sql`notices.amount >= ${fromWan(minAmount)}`,
    maxAmount !== undefined && sql`notices.amount <= ${fromWan(maxAmount)}`,
    filter.callsOnly && IS_CALL,
    ...(filter.undated ? [isUndated(now)] : [filter.open && isOpen(now), closingInDays !== undefined && closesWithin(closingInDays, now)]),
    filter.largeFirms && sql`notices."smallFirmsOnly" = 0`,
    companyId && sql`notices."sortKey" in ${noticesNaming(db, companyId, filter.companyRole, filter.branches)}`,
    sourceId && sql`notices.id in (select "noticeId" from "sourceNotices" where "sourceId" = ${sourceId})`,
    filter.buyerOperatorId && sql`notices."sortKey" in (${sql.join([keysBoughtBy(filter.buyerOperatorId), ...inPeriod(sql.ref('sortKey'))], sql` and `)})`,
    batchId && sql`notices."sortKey" in (select "sortKey" from "batchNotices" where "batchId" = ${batchId})`,
  ];
  return conditions.filter(Boolean) as Condition[];
}

/** Placed no more exactly than in a division that holds one of these, and so perhaps in it. */
function justAbove(region: string[]): RawBuilder<SqlBool> {
  const above = region.flatMap((code) =>
    [2, 4].flatMap((digits) => (digits < code.length ? code.slice(0, digits) : [])),
  );
  return sql`notices.region in (${sql.join(['', ...above])}) and not ${inRegions('notices.region', region)}`;
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    filterRules: FilterRule[];
  }
}
