import { z } from 'zod';
import {
  DATE_ORDERS,
  IMPORT_FIELDS,
  IMPORT_LIMITS,
  IMPORT_STATES,
  IMPORT_WAYS,
  SUM_UNITS,
} from '@/lib/domain/import-fields';
import { scanProgress } from './attachments';
import type { Calls } from './call';
import { day, flag, id, instant, noInput, noOutput, numeric, optional, text } from './fields';
import { pageOf, pageQuery } from './paging';

const MEGABYTE = 1024 * 1024;
const LONGEST_PASTE = 300_000;

const byId = z.object({ id });

const answers = z.object({
  unit: optional(z.enum(SUM_UNITS)).describe('The unit of the sums that are in doubt: yuan, or wan (10,000 yuan)'),
  dateOrder: optional(z.enum(DATE_ORDERS)).describe('The order of dates such as 3/9/2026'),
  publishedAt: optional(day).describe('The day of publication, for rows and documents that state none'),
});

const heading = z.object({ title: text(500), publishedAt: day });

const counts = z.object({ added: z.int(), updated: z.int(), unchanged: z.int(), refused: z.int() });

const importSummary = counts.extend({
  id: z.string(),
  name: z.string(),
  way: z.enum(IMPORT_WAYS),
  state: z.enum(IMPORT_STATES),
  rows: z.int().nullable().describe('Null until the file has been surveyed'),
  owner: z.string().nullable(),
  createdAt: instant,
});

const place = z.object({ part: z.string().nullable().describe('The sheet, or the member of a zip'), line: z.int() });

const previewRow = place.extend({
  title: z.string().nullable(),
  refusal: z.string().nullable(),
  publishedAt: z.string().nullable(),
  type: z.int().nullable(),
  buyer: z.string().nullable(),
  winners: z.array(z.string()),
  budget: z.int().nullable().describe('In fen'),
  awardAmount: z.int().nullable().describe('In fen'),
});

const importColumn = z.object({
  name: z.string(),
  field: z.enum(IMPORT_FIELDS),
  samples: z.array(z.string()),
  lacksUnit: z.boolean().describe('It has sums with no unit in the cell, and no header that can be believed'),
  unit: z.enum(SUM_UNITS).nullable().describe('How those sums are read'),
});

const question = z.discriminatedUnion('about', [
  z.object({
    about: z.enum(['unit', 'dateOrder']),
    column: z.string(),
    example: z.object({ value: z.string() }),
    orders: z.array(z.enum(DATE_ORDERS)).optional().describe('The orders in which the example is a date'),
  }),
  z.object({ about: z.literal('column'), field: z.enum(['title', 'publishedAt']) }),
]);

const importDetail = importSummary.extend({
  error: z.string().nullable(),
  scans: scanProgress,
  mayResume: z.boolean().describe('It failed part of the way, and can be started again'),
  columns: z.array(importColumn),
  hasOnlyDocuments: z.boolean().describe('It holds pages or documents, and no columns of its own'),
  questions: z.array(question).describe('Nothing is imported while one is open'),
  hasDoubtfulDates: z.boolean(),
  dateOrder: z.enum(DATE_ORDERS).nullable(),
  undated: z.int().describe('Rows that state no time of publication'),
  publishedAt: z.string().nullable(),
  incomplete: z.boolean().describe('Part of the file could not be read; a remark says which'),
  remarks: z.array(z.string()),
  preview: z.array(previewRow).describe('The first rows as they will be read, while it is ready with no question open'),
  refusals: z.array(place.extend({ title: z.string().nullable(), reason: z.string() })).describe('The first ones'),
});

export type ImportSummary = z.output<typeof importSummary>;
export type ImportDetail = z.output<typeof importDetail>;
export type ImportAnswers = z.output<typeof answers>;

export const importCalls = {
  'POST /workbenches/import/upload': {
    summary: 'Upload a file of notices. It is surveyed in the background',
    access: 'notice:import',
    upload: { maxBytes: IMPORT_LIMITS.megabytes * MEGABYTE },
    input: answers.extend({ start: optional(flag).describe('Import it at once, unless a question is open') }),
    output: byId,
    logged: true,
  },
  'POST /workbenches/import/paste': {
    summary: 'The same for text: one notice, or rows copied from a sheet',
    access: 'notice:import',
    maxJsonBytes: 2 * MEGABYTE,
    input: answers.extend({ text: z.string().max(LONGEST_PASTE) }),
    output: byId,
  },
  'POST /workbenches/import/batch': {
    summary:
      'Store notices from a crawler or a paid feed, and answer when they are in. Sending them again adds nothing',
    access: 'notice:import',
    maxJsonBytes: IMPORT_LIMITS.noticeMegabytes * MEGABYTE,
    input: answers.extend({
      name: optional(text(100)).describe('What the list of imports calls it'),
      notices: z.array(z.unknown()).min(1).max(IMPORT_LIMITS.batchNotices).describe('Objects in the import format'),
    }),
    output: counts.extend({
      id: z.string(),
      refusals: z.array(z.object({ index: z.int().describe('In `notices`, from 0'), reason: z.string() })),
      remarks: z.array(z.string()),
    }),
  },
  'GET /workbenches/import/page': {
    summary: 'Imports, newest first',
    access: 'notice:import',
    input: pageQuery,
    output: pageOf(importSummary),
  },
  'GET /workbenches/import/detail/{id}': {
    summary: 'One import: its columns, open questions, preview and progress',
    access: 'notice:import',
    input: byId,
    output: importDetail,
  },
  'POST /workbenches/import/choose': {
    summary: 'Answer questions or change columns: `field0` and `unit0` are for the first column. It is surveyed again',
    access: 'notice:import',
    input: answers.extend({ id }).loose(),
    output: noOutput,
  },
  'POST /workbenches/import/editRow': {
    summary: 'Give a row of the preview another title or day. The file is surveyed again',
    access: 'notice:import',
    input: heading.extend({ id, row: numeric(z.int().min(0)).describe('In `preview`, from 0') }),
    output: noOutput,
  },
  'POST /workbenches/import/editNotice': {
    summary: 'Give a stored notice another title or day, which later imports and collections leave as it is',
    access: 'notice:edit',
    input: heading.extend({ noticeId: id }),
    output: noOutput,
    logged: true,
  },
  'POST /workbenches/import/start': {
    summary: 'Import a surveyed file in the background, or resume one that failed',
    access: 'notice:import',
    input: byId,
    output: noOutput,
    logged: true,
  },
  'POST /workbenches/import/undo': {
    summary: 'Stop an import, and take back all that only it brought',
    access: 'notice:import',
    input: byId,
    output: noOutput,
    logged: true,
  },
  'POST /workbenches/import/discard': {
    summary: 'Delete an upload that was never imported',
    access: 'notice:import',
    input: byId,
    output: noOutput,
    logged: true,
  },
  'GET /workbenches/import/refused/{id}': {
    summary: 'The refused rows with their reasons, as a workbook to mend and import again',
    access: 'notice:import',
    input: byId,
    output: 'download',
  },
  'GET /workbenches/import/template': {
    summary: 'An empty workbook with the headers that are understood',
    access: 'notice:import',
    input: noInput,
    output: 'download',
  },
} as const satisfies Calls;
