import { z } from 'zod';
import type { Calls } from './call';
import { day, flag, id, instant, listOf, noInput, noOutput, numeric, optional, says, text } from './fields';
import { pageOf, pageQuery } from './paging';

export const READ_FIELDS = ['type', 'region', 'buyer', 'projectNo', 'amount'] as const;

const runKind = z.enum(['live', 'backfill']);
const runStatus = z.enum(['running', 'done', 'failed', 'stopped']);
const sourceState = z.enum(['off', 'starting', 'healthy', 'failing', 'silent', 'overdue']);

const regions = optional(listOf(z.string().regex(/^(\d\d){1,3}$/), 200));

/** Typed one a line, or between commas or blanks; or sent as a list. */
const words = z.preprocess(
  (given: string | string[]) =>
    [given].flat().flatMap((part) =>
      typeof part === 'object'
        ? part
        : String(part)
            .split(/[\s,，;；、]+/)
            .filter(Boolean),
    ),
  z.array(z.string()).max(100),
);

const portalSettings = {
  baseUrl: optional(z.string().trim().max(500)).describe("Empty for the portal's usual address"),
  categories: optional(words),
};

const figures = z.object({
  daily: z.array(z.object({ day: z.string(), count: z.int() })).describe('Notices by day of publication'),
  delayMinutes: z.int().nullable().describe('The median time from publication to collection'),
  fieldsRead: z.array(z.object({ field: z.enum(READ_FIELDS), share: z.number() })),
});

const sourceHealth = figures.extend({
  id: z.string(),
  name: z.string(),
  portal: z.string(),
  area: z.string().describe('What it covers, in words'),
  enabled: z.boolean(),
  state: sourceState,
  running: z.boolean(),
  problem: z.string().nullable(),
  lastSuccessAt: instant.nullable(),
  nextRunAt: instant.nullable(),
  untried: z.boolean().describe('It has never met its live site: not in our tests, and not on this workbench'),
  testedAgainst: z.string(),
});

const sourceDetail = sourceHealth.extend({
  builtIn: z.boolean(),
  hasRules: z.boolean().describe('Its reading rules can be changed'),
  repaired: z.boolean().describe("It is read by an administrator's rules, in place of those built in"),
  caveats: z.array(z.string()),
  intervalMinutes: z.int(),
  ourRegionsOnly: z.boolean(),
  withAttachments: z.boolean(),
  baseUrl: z.string(),
  usualBaseUrl: z.string().nullable(),
  categories: z.array(z.string()),
  keywords: z.array(z.string()),
  offeredCategories: z.array(z.object({ code: z.string(), label: z.string() })),
  abilities: z.object({
    byDate: z.boolean(),
    byRegion: z.boolean(),
    byKeyword: z.boolean(),
    openCategories: z.boolean(),
  }),
  backlog: z.object({
    waiting: z.int().describe('Detail pages and attachments that are still to be fetched'),
    failed: z.int(),
    failures: z.array(
      z.object({
        noticeId: z.string(),
        title: z.string(),
        file: z.string().nullable(),
        error: z.string(),
        retryAt: instant.nullable(),
      }),
    ),
  }),
  now: instant,
});

const run = z.object({
  id: z.string().describe('Also the batchId that search takes'),
  kind: runKind,
  status: runStatus,
  from: z.string().nullable(),
  to: z.string().nullable(),
  startedAt: instant,
  finishedAt: instant.nullable(),
  walksDone: z.int(),
  walks: z.int().describe('Lists to page through: each category under each filter'),
  pages: z.int(),
  listed: z.int(),
  added: z.int(),
  notes: z.array(z.object({ level: z.enum(['error', 'warning']), text: z.string() })),
});

const proposal = z.object({
  id: z.string(),
  name: z.string(),
  area: z.string(),
  caveats: z.array(z.string()),
  recommended: z.boolean(),
  obstacle: z.string().nullable().describe('Why it is known not to work'),
  chosen: z.boolean().describe('Whether the set-up starts with it ticked'),
  enabled: z.boolean(),
});

export type RunKind = z.output<typeof runKind>;
export type RunStatus = z.output<typeof runStatus>;
export type SourceState = z.output<typeof sourceState>;
export type SourceFigures = z.output<typeof figures>;
export type SourceHealth = z.output<typeof sourceHealth>;
export type SourceDetail = z.output<typeof sourceDetail>;
export type SourceRun = z.output<typeof run>;
export type SourceProposal = z.output<typeof proposal>;

const one = z.object({ id });
const started = z.object({ runId: z.string() });

export const sourceCalls = {
  'GET /collect/sources': {
    summary: 'Every source with its health, those that are switched on first',
    access: 'source:query',
    input: noInput,
    output: z.object({
      sources: z.array(sourceHealth),
      families: z.array(z.object({ portal: z.string(), name: z.string(), help: z.string() })),
      ourRegions: z.array(z.string()).describe('By name'),
      now: instant,
    }),
  },
  'GET /collect/sources/{id}': {
    summary: "One source's health, settings and backlog",
    access: 'source:query',
    input: one,
    output: sourceDetail,
  },
  'POST /collect/sources': {
    summary: 'Add a site of the Epoint or 政采云 family, switched off',
    access: 'source:add',
    logged: true,
    input: z.object({ portal: id, name: text(60), ...portalSettings }),
    output: z.object({ id: z.string() }),
  },
  'POST /collect/sources/{id}/settings': {
    summary: "Replace a source's settings. A custom source keeps its rules",
    access: 'source:edit',
    logged: true,
    input: one.extend({
      ...portalSettings,
      name: optional(text(60)),
      otherCategories: optional(words).describe('Codes beyond those offered, where the portal takes any'),
      keywords: optional(words),
      intervalMinutes: numeric(z.int().min(5).max(10_080)),
      ourRegionsOnly: optional(flag),
      withAttachments: optional(flag),
      builtInRules: optional(flag).describe("Drops an administrator's repair"),
    }),
    output: noOutput,
  },
  'POST /collect/sources/{id}/switch': {
    summary: 'Switch a source on, which starts a run, or off, which stops its runs',
    access: 'source:enable',
    logged: true,
    input: one.extend({ enabled: flag }),
    output: noOutput,
  },
  'POST /collect/sources/{id}/run': {
    summary: 'Fetch what is new now, and try failed pages again',
    access: 'source:enable',
    logged: true,
    input: one,
    output: started,
  },
  'POST /collect/sources/{id}/backfill': {
    summary: 'Fetch the notices of a range of days',
    access: 'source:enable',
    logged: true,
    input: one.extend({ from: day, to: day }).refine(({ from, to }) => from <= to, {
      ...says('search.datesReversed'),
      path: ['to'],
    }),
    output: started,
  },
  'DELETE /collect/sources/{id}': {
    summary: 'Delete a source that was added. Its notices stay',
    access: 'source:delete',
    logged: true,
    input: one,
    output: noOutput,
  },
  'GET /collect/sources/{id}/runs': {
    summary: "A source's runs, newest first, with those under way on top",
    access: 'source:query',
    input: pageQuery.extend({ id }),
    output: pageOf(run),
  },
  'POST /collect/runs/{id}/stop': {
    summary: 'Stop a run. A back-fill keeps its place',
    access: 'source:enable',
    logged: true,
    input: one,
    output: noOutput,
  },
  'POST /collect/runs/{id}/resume': {
    summary: 'Go on with a back-fill that failed or was stopped',
    access: 'source:enable',
    logged: true,
    input: one,
    output: noOutput,
  },
  'GET /collect/setup': {
    summary: 'The sources that suit some regions: by default, ours',
    access: 'source:enable',
    input: z.object({ regions }),
    output: z.object({ regions: z.array(z.string()), proposals: z.array(proposal) }),
  },
  'POST /collect/setup': {
    summary: 'Set our regions, switch these sources on, and back-fill them',
    access: 'source:enable',
    logged: true,
    input: z.object({
      regions,
      sources: z.preprocess((given) => given ?? [], listOf(id, 200)),
      offered: optional(listOf(id, 200)).describe('Those of these that are not among the sources are switched off'),
      backfillDays: optional(numeric(z.int().min(0).max(1095))),
    }),
    output: noOutput,
  },
  'GET /collect/activity': {
    summary: 'Whether one source, or any, is at work',
    access: 'source:query',
    input: z.object({ id: optional(id) }),
    output: z.object({ busy: z.boolean(), mark: z.string().describe('Changes as the work goes on') }),
  },
  'GET /collect/freshness': {
    summary: 'The sources that are switched on but bring nothing at present, so that lists may lack notices',
    access: 'notice:query',
    input: noInput,
    output: z.object({ stale: z.array(z.object({ name: z.string(), lastSuccessAt: instant.nullable() })) }),
  },
} as const satisfies Calls;
