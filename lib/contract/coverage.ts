import { z } from 'zod';
import type { Calls } from './call';
import { day, id, instant, noInput, noOutput, optional } from './fields';
import { pageOf, pageQuery } from './paging';

export const CHECK_LIMITS = { megabytes: 50, rows: 50_000 } as const;

const serving = z.object({
  id: z.string(),
  name: z.string(),
  enabled: z.boolean(),
  since: z.string().nullable().describe('The day of the oldest notice that it has brought'),
});

const coverage = z.object({
  periods: z.array(z.object({ label: z.string(), from: z.string(), to: z.string() })),
  totals: z.array(z.int()).describe('One a period'),
  regions: z.array(
    z.object({
      code: z.string().nullable().describe('Null for the notices that are not placed this exactly'),
      name: z.string(),
      ours: z.boolean(),
      counts: z.array(z.int()),
      sources: z.array(z.string()).describe('The local sources that are switched on'),
      own: z.array(serving).describe('Its local sources, on or off. With none on, it has only the national ones'),
    }),
  ),
  nationalSources: z.array(z.string()),
  national: z.array(serving).describe('Those that are switched on'),
  sampleNotices: z.int(),
});

const check = z.object({
  id: z.string(),
  name: z.string(),
  state: z.enum(['working', 'done', 'failed']),
  error: z.string().nullable(),
  rows: z.int(),
  found: z.int(),
  missing: z.int(),
  unreadable: z.int().describe('Rows with no title or date'),
  createdAt: instant,
});

const gap = z.object({
  id: z.int(),
  title: z.string(),
  publishedAt: z.string(),
  regionName: z.string().nullable(),
  buyer: z.string().nullable(),
  site: z.string().nullable(),
  url: z.string().nullable(),
});

const tally = z.array(z.object({ name: z.string(), count: z.int() }));

export type Coverage = z.output<typeof coverage>;
export type CoverageCheck = z.output<typeof check>;
export type CoverageGap = z.output<typeof gap>;

export const coverageCalls = {
  'GET /collect/coverage': {
    summary: 'Notices by region, for 14 days or 12 months of publication',
    access: 'notice:query',
    input: z.object({
      region: optional(z.string().regex(/^(\d\d){1,2}$/)).describe('A province or city to look inside'),
      by: optional(z.enum(['day', 'month'])),
      endDate: optional(day),
    }),
    output: coverage,
  },
  'POST /collect/checks': {
    summary: "Look for each row of another service's export among our notices, in the background. Nothing is imported",
    access: 'notice:import',
    logged: true,
    upload: { maxBytes: CHECK_LIMITS.megabytes * 1024 * 1024 },
    input: noInput,
    output: z.object({ id: z.string() }),
  },
  'GET /collect/checks': {
    summary: 'The checks of the last 90 days, newest first',
    access: 'notice:import',
    input: pageQuery,
    output: pageOf(check),
  },
  'GET /collect/checks/{id}': {
    summary: 'One check, with where most of what we lack was published',
    access: 'notice:import',
    input: z.object({ id }),
    output: check.extend({ remarks: z.array(z.string()), bySite: tally, byProvince: tally }),
  },
  'GET /collect/checks/{id}/gaps': {
    summary: 'The rows that we lack, in the order of the file',
    access: 'notice:import',
    input: pageQuery.extend({ id }),
    output: pageOf(gap),
  },
  'GET /collect/checks/{id}/sheet': {
    summary: 'The rows that we lack, as a workbook',
    access: 'notice:import',
    input: z.object({ id }),
    output: 'download',
  },
  'DELETE /collect/checks/{id}': {
    summary: 'Delete a check',
    access: 'notice:import',
    logged: true,
    input: z.object({ id }),
    output: noOutput,
  },
} as const satisfies Calls;
