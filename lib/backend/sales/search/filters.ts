import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { given, inRegions, type Condition } from '@/lib/backend/platform/store/conditions';
import { noticesNaming } from '@/lib/backend/records/companies/named';
import { foldReposts } from '@/lib/backend/records/notices/fold';
import { noticeInMarket } from '@/lib/backend/records/product-lines/queries';
import { hiddenBy, type Searcher } from './searcher';
import { isUnwanted } from './grounds/preferences';
import { isAmong, isMarked } from './marks';
import { fitProfileOf } from './profile';
import { loadSynonyms, termsOf } from './synonyms';
import { noticesMatching, type NoticeSelect } from '@/lib/backend/platform/store/search-index';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import { fromWan } from '@/lib/domain/money';
import { typesUnder } from '@/lib/domain/notice-types';
import { daysOfPeriod } from '@/lib/domain/periods';
import { wantedWords, type SearchTerms } from '@/lib/domain/search-syntax';
import { DAY, startOf } from '@/lib/domain/time';
import { keysBoughtBy, closesWithin, IS_CALL, isOpen, isUndated } from '@/lib/backend/records/notices/conditions';
import { shortcutsTo } from './shortcuts';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';

export interface Found {
  /** In no order, and with no columns chosen yet. */
  query: NoticeSelect;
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
export async function findNotices(
  searcher: Searcher,
  filter: NoticeFilter,
  matching: Matcher = noticesMatching,
): Promise<Found> {
  const terms = termsOf(filter, filter.synonyms ? await loadSynonyms(searcher.db) : []);
  const { query, key } = matching(searcher.db, terms);
  const narrowed = await narrow(searcher, filter, { query, key }, terms.groups.length === 0);
  const found: Found = {
    query: foldReposts(narrowed, key),
    key,
    words: wantedWords(terms),
    synonyms: terms.synonyms,
    terms,
    standing: isStanding(filter),
    async withoutWords() {
      const all = noticesMatching(searcher.db, { groups: [], excluded: [] });
      return { ...found, key: all.key, query: await narrow(searcher, filter, all, true), standing: true };
    },
  };
  return found;
}

async function narrow(
  searcher: Searcher,
  filter: NoticeFilter,
  { query, key }: ReturnType<Matcher>,
  isWordless: boolean,
): Promise<NoticeSelect> {
  const conditions = await conditionsOf(searcher, filter, key);
  if (isWordless) conditions.push(...shortcutsTo(filter, searcher.now));
  return conditions.reduce((all, condition) => all.where(condition), query);
}

/** All that a filter asks of a row of `notices`, besides its words. */
export async function conditionsOf(
  searcher: Searcher,
  filter: NoticeFilter,
  key: RawBuilder<number>,
): Promise<RawBuilder<SqlBool>[]> {
  const { db, userId, now } = searcher;
  const { type = [], region = [], industry = [], period, minAmount, maxAmount } = filter;
  const { closingInDays, companyId, batchId, sourceId } = filter;
  const ranges: { startDate?: string; endDate?: string }[] = period ? [filter, daysOfPeriod(period, now)] : [filter];
  const unwanted = filter.preferred || filter.unwanted ? isUnwanted(db, await fitProfileOf(db, userId)) : undefined;
  const hidden = await hiddenBy(searcher);
  const inPeriod = (sortKey: RawBuilder<number>): Condition[] =>
    given(
      ranges.flatMap(({ startDate, endDate }) => [
        startDate && sql`${sortKey} >= ${firstKeyAt(startOf(startDate) ?? 0)}`,
        endDate && sql`${sortKey} < ${firstKeyAt((startOf(endDate) ?? 0) + DAY)}`,
      ]),
    );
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
    filter.preferred && unwanted && sql`not ${unwanted}`,
    filter.unwanted && (unwanted ?? sql`1 = 0`),
    filter.largeFirms && sql`notices."smallFirmsOnly" = 0`,
    filter.unread && sql`not ${isMarked(userId, 'read')}`,
    filter.hidden ? isAmong(db, hidden) : hidden.length > 0 && sql`not ${isAmong(db, hidden)}`,
    companyId && sql`notices."sortKey" in ${noticesNaming(db, companyId, filter.companyRole, filter.branches)}`,
    sourceId && sql`notices.id in (select "noticeId" from "sourceNotices" where "sourceId" = ${sourceId})`,
    filter.buyerOperatorId && sql`notices."sortKey" in (${sql.join([keysBoughtBy(filter.buyerOperatorId), ...inPeriod(sql.ref('sortKey'))], sql` and `)})`,
    batchId && sql`notices."sortKey" in (select "sortKey" from "batchNotices" where "batchId" = ${batchId})`,
  ];
  for (const rule of searcher.registry.filterRules) conditions.push(...(await rule(searcher, filter)));
  return conditions.filter(Boolean) as RawBuilder<SqlBool>[];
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
