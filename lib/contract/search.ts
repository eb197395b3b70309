import { z } from 'zod';
import { LONGEST_KEYWORD } from '@/lib/domain/search-text';
import type { Calls } from './call';
import { flag, id, instant, listOf, noInput, noOutput, numeric, optional, says, text } from './fields';
import { regionCodes } from './notice-query';
import { pageOf, pageQuery } from './paging';
import { productLineOption } from './product-lines';
import { wordRuleInput } from './word-rules';

const option = z.object({ code: z.string(), name: z.string() });

const regionNode = option.extend({
  get children(): z.ZodArray<z.ZodType<RegionNode, RegionNode>> {
    return z.array(regionNode);
  },
});

const fitProfile = z.object({
  keyCodes: z.array(z.int()).describe('Product lines. None means all of them'),
  regions: z.array(z.string()),
  minAmount: z.number().nullable().describe('In 万元. A notice that states no amount is never too small'),
  excludeWords: z.array(z.string()).describe('In the title'),
  excludeBuyers: z.array(z.string()).describe("In the buyer's name"),
  hideOperators: z.boolean().describe("Hide other operators' own purchases"),
  largeFirm: z.boolean().describe('We cannot bid on what is reserved for small firms'),
  lacks: z.array(z.string()).describe('From the company record: words for licences that we do not hold'),
});

const exclusions = wordRuleInput.excludes.refine((words = []) => words.length <= 30, says('fit.tooManyWords'));

const fitInput = z.object({
  keyCodes: optional(listOf(numeric(z.int().min(1).max(1_000_000)), 100)),
  minAmount: optional(numeric(z.number().min(0).max(1e9))).describe('In 万元'),
  excludeWords: exclusions,
  excludeBuyers: exclusions,
  hideOperators: optional(flag),
  regions: optional(regionCodes),
  largeFirm: optional(flag),
  lacks: wordRuleInput.excludes
    .refine((words = []) => words.length <= 10, says('fit.tooManyLacks'))
    .describe('Added to the company record, which needs `holding:edit`'),
});

const synonymSet = z.object({ id: z.string(), words: z.array(z.string()) });

export interface RegionNode {
  code: string;
  name: string;
  children: RegionNode[];
}

export type FitProfile = z.output<typeof fitProfile>;
export type FitInput = z.output<typeof fitInput>;
export type SynonymSet = z.output<typeof synonymSet>;

const searcher = { access: 'notice:query' } as const;
const editor = { access: 'synonym:edit', output: noOutput, logged: true } as const;

const recentView = z.object({ id: z.string(), title: z.string(), buyer: z.string().nullable(), viewedAt: instant });
export type RecentView = z.output<typeof recentView>;

export const searchCalls = {
  'GET /workbenches/miscellaneous/keyword/{text}': {
    ...searcher,
    summary: "Suggestions for a search box: one's own searches, product words and companies",
    input: z.object({ text: text(LONGEST_KEYWORD) }),
    output: z.array(z.string()),
  },
  'GET /workbenches/straw/subject/tradeNew': {
    summary: "The buyers' industries",
    access: 'signedIn',
    input: noInput,
    output: z.array(option),
  },
  'GET /workbenches/miscellaneous/area/tree': {
    summary: 'Provinces, cities and counties',
    access: 'signedIn',
    input: z.object({
      expand: optional(regionCodes).describe('Only these regions, and those above them, get their children'),
      depth: optional(numeric(z.int().min(1).max(3))).describe('How deep the rest goes. 3 unless given'),
    }),
    output: z.array(regionNode),
  },
  'GET /workbenches/enterpriseInfo/getRegionList/{code}': {
    summary: "A region's children. 0 gives the provinces",
    access: 'signedIn',
    input: z.object({ code: z.string().regex(/^\d{1,6}$/) }),
    output: z.array(option),
  },
  'GET /workbenches/subjectKeyWord/getAllKeyWord': {
    ...searcher,
    summary: "Each product line's words",
    input: noInput,
    output: z.array(productLineOption.extend({ words: z.array(z.string()) })),
  },
  'GET /workbenches/search/recent': {
    ...searcher,
    summary: "One's last searches, the latest first",
    input: noInput,
    output: z.array(z.string()),
  },
  'POST /workbenches/search/recent': {
    ...searcher,
    summary: 'Note that one searched for something',
    input: z.object({ keyword: text(LONGEST_KEYWORD) }),
    output: noOutput,
  },
  'DELETE /workbenches/search/recent': {
    ...searcher,
    summary: "Clear one's last searches",
    input: noInput,
    output: noOutput,
  },
  'POST /workbenches/search/hide': {
    ...searcher,
    summary: 'Mark notices as not relevant to oneself, with their reposts, or take the mark off',
    input: z.object({
      ids: listOf(id, 100),
      hidden: flag.default(true),
      wholeProject: optional(flag).describe('With the other notices of their projects'),
    }),
    output: noOutput,
  },
  'GET /workbenches/search/fit': {
    ...searcher,
    summary: 'What the fit score is made from, for oneself',
    input: noInput,
    output: fitProfile.extend({
      inheritedFrom: z.string().nullable().describe('The department whose preferences apply, until one sets one’s own'),
    }),
  },
  'POST /workbenches/search/fit': {
    ...searcher,
    summary: "Set what one's fit score is made from",
    input: fitInput,
    output: noOutput,
  },
  'DELETE /workbenches/search/fit': {
    ...searcher,
    summary: "Drop one's own preferences, and take the department's again",
    input: noInput,
    output: noOutput,
  },
  'POST /workbenches/search/fit/share': {
    summary:
      "Make one's preferences those of one's department, which all in and under it have until they set their own",
    access: 'pursuitApproval:edit',
    logged: true,
    input: noInput,
    output: noOutput,
  },
  'GET /workbenches/synonym/page': {
    summary: 'Sets of words that mean the same',
    access: 'synonym:edit',
    input: pageQuery.extend({ keyword: optional(text(30)) }),
    output: pageOf(synonymSet),
  },
  'POST /workbenches/synonym/save': {
    ...editor,
    summary: 'Add a set of synonyms, or change the one with this id',
    input: z.object({
      id: optional(id),
      words: wordRuleInput.words.refine(({ length }) => length >= 2 && length <= 10, says('synonyms.twoToTen')),
    }),
  },
  'POST /workbenches/synonym/delete': { ...editor, summary: 'Delete a set of synonyms', input: z.object({ id }) },
  'GET /account/views': {
    summary: 'The notices that one opened last',
    access: 'notice:get',
    input: noInput,
    output: z.array(recentView),
  },
  'POST /account/views': {
    summary: 'Note that one opened a notice',
    access: 'notice:get',
    input: z.object({ id }),
    output: noOutput,
  },
  'DELETE /account/views': {
    access: 'signedIn',
    output: noOutput,
    summary: "Clear one's recent views",
    logged: true,
    input: noInput,
  },
} as const satisfies Calls;
