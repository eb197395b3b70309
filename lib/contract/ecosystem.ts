import { z } from 'zod';
import { LOOK_BACK_YEARS, SCORE_PARTS } from '@/lib/domain/ecosystem';
import type { Calls } from './call';
import { flag, id, numeric, optional } from './fields';
import { operatorTie, party } from './graph';
import { totals } from './ledger-query';
import { keyword, regionCodes } from './notice-query';
import { pageOf, pageQuery } from './paging';
import { lotRow } from './statistics';
import { marketFilter } from './product-lines';

export const question = z.object({
  keyword: keyword.describe("The product, in the search's syntax. Its synonyms count too"),
  scope: optional(z.enum(['title', 'all'])).describe('Where the words are looked for: in titles, unless given'),
  ...marketFilter,
  region: optional(regionCodes).describe('Work in any of these earns points'),
  localOnly: optional(flag).describe('Leaves out those who have not delivered the product in the region'),
  customerId: optional(id).describe('Work of any kind for this buyer or its branches earns points'),
  operatorId: optional(id).describe("Only this group's companies, and those who have worked with one"),
  years: optional(numeric(z.literal(LOOK_BACK_YEARS))).describe('How far to look back: 3, unless given'),
});

const candidate = totals.extend({
  id: z.string(),
  rank: z.int(),
  company: party,
  score: z.int().describe('Out of 100: the sum of the parts'),
  parts: z.array(z.object({ part: z.enum(SCORE_PARTS), lots: z.int(), points: z.int(), most: z.int() })),
  latest: z
    .object({ noticeId: z.string(), title: z.string(), day: z.string() })
    .nullable()
    .describe('In the region, if it can be'),
  operators: z.array(operatorTie),
});

const answer = pageOf(candidate).extend({
  startDate: z.string().describe('The first day that counts'),
  region: z.array(z.string()),
});

const rankingQuery = question.extend(pageQuery.shape);

const evidenceQuery = rankingQuery.extend({
  companyId: id,
  part: optional(z.enum(SCORE_PARTS)),
  sortField: optional(z.enum(['day', 'amount'])),
});

const cell = z.union([z.string(), z.number()]).nullable();

const sheetPreview = z.object({
  name: z.string(),
  columns: z.array(z.object({ header: z.string(), kind: z.string() })),
  rows: z.array(z.array(cell)).describe('The first of them'),
  exportedRows: z.int(),
  totalRows: z.int(),
});

export type Question = z.output<typeof question>;
export type RankingQuery = z.output<typeof rankingQuery>;
export type EvidenceQuery = z.output<typeof evidenceQuery>;
export type Candidate = z.output<typeof candidate>;
export type Answer = z.output<typeof answer>;
export type SheetPreview = z.output<typeof sheetPreview>;

const access = 'company:query';

export const ecosystemCalls = {
  'GET /workbenches/winbidder/defaultPreview': {
    summary: "The suppliers of any product line, ranked for the user's default region",
    access,
    input: pageQuery,
    output: answer,
  },
  'POST /workbenches/winbidder/previewQueryCooperation': {
    summary: 'Who could deliver a product in a region for a customer, best first, with the reasons',
    access,
    input: rankingQuery,
    output: answer,
  },
  'GET /workbenches/winbidder/evidence': {
    summary: "The lots behind one part of a company's score",
    access,
    input: evidenceQuery,
    output: pageOf(lotRow).extend({ totals, company: party }),
  },
  'GET /workbenches/winbidder/sheet': {
    summary: 'The start of the sheet that the export would give',
    access,
    input: question,
    output: sheetPreview,
  },
} as const satisfies Calls;
