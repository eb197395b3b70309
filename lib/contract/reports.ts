import { z } from 'zod';
import { SCHEDULES, SPANS } from '@/lib/domain/report-periods';
import type { Calls } from './call';
import { day, flag, id, noInput, noOutput, optional, says, text } from './fields';
import { group, ledgerFilter, measure } from './ledger-query';
import { marketFilter } from './product-lines';
import { reportDocument } from './report-document';

const reportDay = optional(day.refine((value) => value >= '1990' && value < '2200', says('input.day')));

export const reportPeriod = z
  .object({
    span: optional(z.enum(SPANS)).describe('`months12` unless given. Dates win over it'),
    startDate: reportDay,
    endDate: reportDay,
  })
  .refine(({ startDate, endDate }) => !startDate || !endDate || startDate <= endDate, {
    path: ['endDate'],
    ...says('search.datesReversed'),
  });

const { region, place, industry, method } = ledgerFilter.shape;

export const marketQuery = reportPeriod.safeExtend({ region, industry, ...marketFilter });

export const reportQuery = marketQuery.safeExtend({ method, measure: optional(measure) });

export const operatorQuery = marketQuery.safeExtend({
  place,
  measure: optional(measure),
  withMall: optional(flag).describe('Wins and losses list orders from e-malls too'),
});

export const weeklyQuery = marketQuery.safeExtend({
  departmentId: optional(id).describe("The team. All of the caller's data scope unless given"),
  withMall: optional(flag).describe('Wins and losses list orders from e-malls too'),
});

const savedKind = z.enum(['dataReport', 'weeklyReport']);

const savedQuery = weeklyQuery.safeExtend({ method, measure: optional(measure) });

const schedule = z.enum(SCHEDULES);

const savedReport = z.object({
  id: z.string(),
  name: z.string(),
  subject: z.string(),
  address: z.string().describe('The page that shows it'),
  schedule,
});

export type ReportPeriod = z.output<typeof reportPeriod>;
export type MarketQuery = z.output<typeof marketQuery>;
export type ReportQuery = z.output<typeof reportQuery>;
export type OperatorQuery = z.output<typeof operatorQuery>;
export type WeeklyQuery = z.output<typeof weeklyQuery>;
export type SavedKind = z.output<typeof savedKind>;
export type SavedQuery = z.output<typeof savedQuery>;
export type SavedReport = z.output<typeof savedReport>;

const access = 'company:query';
const report = { access, output: reportDocument } as const;
const naming = { name: text(60), schedule: schedule.default('none') };
const change = { access, input: z.object({ id }), output: noOutput, logged: true } as const;

export const reportCalls = {
  'GET /workbenches/report/data': {
    ...report,
    summary: 'The data report: totals against earlier periods, a trend, breakdowns and top tens',
    input: reportQuery,
  },
  'GET /workbenches/report/industry': {
    ...report,
    summary: 'The report on an industry or product line in a region',
    input: marketQuery,
  },
  'GET /workbenches/report/operators': {
    ...report,
    summary: "The operators' shares, our wins and losses, rivals' gains, and the operators' own purchasing",
    input: operatorQuery,
  },
  'GET /workbenches/report/weekly': {
    ...report,
    summary:
      "Monday's report for a team or region. Its period is last week unless given. It holds only what the caller may see",
    input: weeklyQuery,
  },
  'GET /workbenches/report/visit': {
    ...report,
    summary: 'The brief for a visit to a buyer, from its calls, intentions and awards',
    input: z.object({ companyId: id, ...marketFilter }),
  },
  'GET /workbenches/miscellaneous/area/tree/map': {
    summary: 'Awards in each region directly under `place`, or in each province. Those with none are listed too',
    access,
    input: ledgerFilter,
    output: z.array(group),
  },
  'GET /workbenches/report/saved/list': {
    summary: "The caller's saved reports",
    access,
    input: noInput,
    output: z.array(savedReport),
  },
  'POST /workbenches/report/saved/add': {
    ...change,
    summary: "Saves a report's filters, and perhaps has it sent each week or month. Mail carries its Word file",
    input: savedQuery.safeExtend({ ...naming, kind: optional(savedKind).describe('`dataReport` unless given') }),
    output: z.object({ id: z.string() }),
  },
  'POST /workbenches/report/saved/edit': {
    ...change,
    summary: 'Renames a saved report, or changes when it is sent',
    input: z.object({ id, ...naming }),
  },
  'POST /workbenches/report/saved/send': {
    ...change,
    summary: "Sends a saved report through the caller's channels now",
  },
  'POST /workbenches/report/saved/delete': { ...change, summary: 'Deletes a saved report' },
} as const satisfies Calls;
