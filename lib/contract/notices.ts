import { z } from 'zod';
import { LEFT_OUT_KINDS } from '@/lib/domain/left-out';
import { attachment } from './attachments';
import type { Calls } from './call';
import { correction } from './corrections';
import { conflict, evidence, facts } from './facts';
import { id, instant, noInput } from './fields';
import { keyword, noticeFilter, noticeQuery } from './notice-query';
import { pageOf } from './paging';
import { productLineOption } from './product-lines';
import { copy, projectState } from './projects';

const fit = z.object({
  score: z.int().describe('From 0 to 100, for the caller'),
  reasons: z.array(z.object({ text: z.string(), against: z.boolean() })),
});

const daysLeft = z
  .int()
  .nullable()
  .describe('Calendar days until the deadline: 0 today, -1 once it has passed or the project has ended');

const noticeLinks = z.object({ projectState, copies: z.array(copy).describe('The same notice on other sites') });

const noticeHead = noticeLinks.extend({
  id: z.string(),
  projectId: z.string(),
  title: z.string(),
  publishedAt: z.string(),
  source: z.string().nullable(),
  url: z.string().nullable(),
  sample: z.boolean(),
  regionName: z.string().nullable(),
  bidDaysLeft: daysLeft,
  documentDaysLeft: daysLeft,
  closedToNewcomers: z.boolean().describe('Bids are still taken, but the documents can no longer be had'),
});

const lineFacts = z.object({
  ict: z.boolean(),
  productLines: z.array(productLineOption).describe('The main one first'),
  containsIct: z.boolean().describe('含信息化内容: works that are not ICT, but hold some'),
});

export const noticeRow = noticeHead.extend({
  ...lineFacts.shape,
  ...facts.pick({
    type: true,
    projectNo: true,
    region: true,
    buyer: true,
    agency: true,
    budget: true,
    winners: true,
    awardAmount: true,
    bidDeadline: true,
    documentDeadline: true,
  }).shape,
  amount: z.int().nullable().describe('In fen: the award, else the budget'),
  snippet: z.string().nullable().describe('The passage round a word that the title lacks'),
  fit,
  folded: z.int().describe('In the order by fit: how many more notices of its project were found'),
  lotsOf: z.string().nullable().describe('With `folded`: the words that the titles of its lots share'),
  stray: z.boolean().describe('With `straysLast` or `fit`: it holds a word only by accident'),
  read: z.boolean().describe('The caller has opened it'),
});

const noticePage = pageOf(noticeRow).extend({
  words: z.array(z.string()).describe('The words to mark in the rows'),
  synonyms: z.array(z.string()).describe('The synonyms that were searched too'),
});

const leftOut = z.object({ kind: z.enum(LEFT_OUT_KINDS), count: z.int(), capped: z.boolean() });

const noticeDetail = noticeHead.extend({
  ...facts.shape,
  stated: facts
    .pick({
      bidDeadline: true,
      documentDeadline: true,
      openingTime: true,
      budget: true,
      winners: true,
      awardAmount: true,
    })
    .describe('Before later notices moved them'),
  evidence: z.array(evidence),
  conflicts: z.array(conflict),
  corrections: z.array(correction).describe('The latest first, undone ones included'),
  attachments: z.array(attachment),
  linesCorrected: z.boolean().describe('Staff chose its product lines'),
  ...lineFacts.shape,
  html: z.string().describe('The body, sanitised. Empty when the notice came without one'),
});

export type LineFacts = z.output<typeof lineFacts>;
export type LeftOut = z.output<typeof leftOut>;
export type Fit = z.output<typeof fit>;
export type NoticePage = z.output<typeof noticePage>;
export type NoticeLinks = z.output<typeof noticeLinks>;
export type NoticeHead = z.output<typeof noticeHead>;
export type NoticeListRow = z.output<typeof noticeRow>;
/** A row of any list of notices. Only a search's rows have the rest. */
export type ListedNotice = Omit<NoticeListRow, 'fit' | 'folded' | 'lotsOf' | 'stray'> & Partial<NoticeListRow>;
export type NoticeDetail = z.output<typeof noticeDetail>;

export const noticeCalls = {
  'POST /workbenches/straw/subject/search': {
    summary: 'Search notices, newest first. No filter applies unless it is given',
    access: 'notice:query',
    input: noticeQuery,
    output: noticePage,
  },
  'POST /workbenches/search/leftOut': {
    summary: "How many notices a search's filters leave out although they may be wanted, by reason",
    access: 'notice:query',
    input: noticeFilter,
    output: z.array(leftOut),
  },
  'GET /workbenches/straw/subject/detail/{id}': {
    summary: "One notice, with its facts and body. A keyword's hits are marked in the body",
    access: 'notice:get',
    input: z.object({ id, keyword }),
    output: noticeDetail,
  },
  'GET /workbenches/straw/subject/overview': {
    summary: 'How many notices are stored, and how fresh they are',
    access: 'notice:query',
    input: noInput,
    output: z.object({
      total: z.int(),
      totalCapped: z.boolean(),
      hasSample: z.boolean(),
      newestPublishedAt: z.string().nullable(),
      now: instant,
    }),
  },
} as const satisfies Calls;
