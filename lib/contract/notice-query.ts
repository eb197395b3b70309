import { z } from 'zod';
import { WATCH_KINDS } from '@/lib/domain/customers';
import { INDUSTRIES } from '@/lib/domain/industries';
import { PERIODS } from '@/lib/domain/periods';
import { parseSearch, TERM_FIELDS } from '@/lib/domain/search-syntax';
import { LONGEST_KEYWORD } from '@/lib/domain/search-text';
import { companyRole } from './companies';
import { noticeType } from './facts';
import { day, flag, id, listOf, numeric, optional, says, text } from './fields';
import { pageQuery } from './paging';
import { marketFilter } from './product-lines';

const MOST_TERMS = 50;

export const keyword = optional(z.string().max(LONGEST_KEYWORD, says('search.keywordTooLong')));
export const regionCodes = listOf(z.string().regex(/^(\d\d){1,3}$/), 50);
export const watchGroup = text(20);

const wan = optional(numeric(z.number().min(0).max(1e9))).describe('In 万元');

const words = z.object({
  keyword: keyword.describe('`a b` both, `a|b` either, `-a` not, `"a b"` a phrase, `title:a` in one field'),
  anyWords: keyword.describe('One of these must occur'),
  excludeWords: keyword.describe('None of these may occur'),
  scope: optional(z.enum(['all', ...TERM_FIELDS])).describe('Where the words are looked for'),
  synonyms: optional(flag).describe("Also find each word's synonyms. The search page does unless told not to"),
  skipSynonyms: optional(listOf(z.string().max(LONGEST_KEYWORD), MOST_TERMS)).describe('But not these'),
});

// prettier-ignore
const narrowing = z.object({
  type: optional(listOf(numeric(noticeType), 20)).describe('A round code includes the codes under it'),
  region: optional(regionCodes).describe('A division includes those inside it'),
  industry: optional(listOf(z.enum(INDUSTRIES), INDUSTRIES.length)).describe("The buyer's industry"),
  ...marketFilter,
  withWorks: optional(flag).describe('With `ict` or product lines: works that hold some ICT (含信息化内容) too'),
  period: optional(z.enum(PERIODS)).describe('Published in the last week, month or year'),
  startDate: optional(day),
  endDate: optional(day),
  minAmount: wan,
  maxAmount: wan,
  open: optional(flag).describe('Only what can still be bid on'),
  callsOnly: optional(flag).describe('Only calls for bids: types 100, 200 to 204 and 400, without the codes under them'),
  closingInDays: optional(numeric(z.int().min(0).max(365))).describe('Documents or bids close within so many days'),
  largeFirms: optional(flag).describe('Leave out what is reserved for small firms'),
  unread: optional(flag).describe('Only what the caller has not opened'),
  hidden: optional(flag).describe('Only what the caller marked as not relevant, which is otherwise left out'),
  preferred: optional(flag).describe("Leave out what the caller's preferences exclude"),
  unwanted: optional(flag).describe("Only what the caller's preferences exclude"),
  unassigned: optional(flag).describe("Only projects that nobody in the caller's team follows"),
  provinceOnly: optional(flag).describe('In place of `region`: notices known only to be somewhere in the province or city above it'),
  undated: optional(flag).describe('In place of `open` and `closingInDays`: calls of the last 30 days with no deadline read'),
  batchId: optional(id).describe('Only the notices that this import or run brought'),
  sourceId: optional(id).describe('Only the notices that this source listed'),
  buyerOperatorId: optional(id).describe('Only the notices whose buyer is in this operator group'),
  companyId: optional(id).describe('Only the notices that name this company'),
  myCustomers: optional(flag).describe('Only what the customers that the caller manages, and their sub-units, buy'),
  customerId: optional(id).describe("The same for one customer in the caller's data scope"),
  watched: optional(z.enum(['all', ...WATCH_KINDS])).describe("Only the feed of the caller's watched companies"),
  watchGroup: optional(watchGroup).describe('Only the feed of this group of them'),
  watchId: optional(id).describe('Only the feed of one of them'),
});

/** What a search asks for, without its order and page. Subscriptions and exports take the same. */
export const noticeFilter = z
  .object({
    ...words.shape,
    ...narrowing.shape,
    branches: optional(flag).describe('With companyId: or one of its branches'),
    companyRole: optional(companyRole).describe('With companyId: in this role'),
  })
  .superRefine((filter, context) => {
    const { startDate, endDate, minAmount = 0, maxAmount = Infinity } = filter;
    const { groups, excluded } = parseSearch(filter);
    const isNarrowed = (): boolean =>
      narrowing.keyof().options.some((name) => [filter[name]].flat().some((value) => value && value !== -1));
    const faults = [
      ['endDate', 'search.datesReversed', startDate && endDate && startDate > endDate],
      ['maxAmount', 'search.amountsReversed', minAmount > maxAmount],
      ['keyword', 'search.tooManyWords', groups.flat().length + excluded.length > MOST_TERMS],
      ['keyword', 'search.onlyExcludes', groups.length === 0 && excluded.length > 0 && !isNarrowed()],
    ] as const;
    for (const [name, key, isAtFault] of faults) {
      if (isAtFault) context.addIssue({ code: 'custom', path: [name], message: says(key).error });
    }
  });

export const noticeQuery = noticeFilter.safeExtend({
  ...pageQuery.shape,
  sortField: optional(z.enum(['publishedAt', 'amount', 'bidDeadline', 'fit'])).describe(
    '`fit` gives one row a project',
  ),
  straysLast: optional(flag).describe(
    'Put last what holds a word only by accident, such as 等保 in 等保安服务. `fit` always does',
  ),
});

export type NoticeFilter = z.output<typeof noticeFilter>;
export type NoticeQuery = z.output<typeof noticeQuery>;
