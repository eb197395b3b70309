import { z } from 'zod';
import { LONGEST_NAME } from '@/lib/domain/company-names';
import { WATCH_KINDS } from '@/lib/domain/customers';
import type { Calls } from './call';
import { flag, id, instant, noInput, noOutput, optional, text } from './fields';
import { keyword, watchGroup } from './notice-query';
import { pageOf, pageQuery } from './paging';

const kind = z.enum(WATCH_KINDS);

const fields = z.object({
  id: optional(id).describe('A watch to change. Otherwise give `companyId` or `companyName`'),
  companyId: optional(id),
  companyName: optional(text(LONGEST_NAME)),
  kind: optional(kind).describe('A customer is followed as a buyer, and a rival as a winner. `customer` at first'),
  group: optional(watchGroup),
  subUnits: optional(flag).describe('Also follow its branches and sub-units. On at first'),
  alerts: optional(flag).describe('Tell the user of each new notice. On at first'),
});

const query = pageQuery.extend({
  companyName: keyword,
  companyId: optional(id),
  kind: optional(kind),
  group: optional(watchGroup),
});

const watch = z.object({
  id: z.string(),
  name: z.string(),
  companyId: z.string().nullable().describe('Null while no notice names it'),
  kind,
  group: z.string().nullable(),
  subUnits: z.boolean(),
  alerts: z.boolean(),
  lastNoticeOn: z.string().nullable(),
  createdAt: instant,
});

export type Watch = z.output<typeof watch>;
export type WatchFields = z.output<typeof fields>;
export type WatchQuery = z.output<typeof query>;

const access = 'company:query';

export const monitoringCalls = {
  'POST /workbenches/company/monitor/searchCompanyList': {
    summary: 'The companies that the caller watches. Their feed is the notice search with `watched`',
    access,
    input: query,
    output: pageOf(watch),
  },
  'GET /workbenches/company/monitor/detail/{id}': {
    summary: "One of the caller's watches",
    access,
    input: z.object({ id }),
    output: watch,
  },
  'GET /workbenches/company/monitor/groups': {
    summary: "The groups of the caller's watches",
    access,
    input: noInput,
    output: z.array(z.object({ group: z.string().nullable(), watches: z.int() })),
  },
  'POST /workbenches/company/monitor/save': {
    summary: 'Watch a company, or change a watch. Watching one twice changes the first',
    access,
    input: fields,
    output: z.object({ id: z.string() }),
  },
  'POST /workbenches/company/monitor/renameGroup': {
    summary: 'Rename a group, join it to another, or with no name dissolve it',
    access,
    input: z.object({ group: watchGroup, name: optional(watchGroup) }),
    output: noOutput,
  },
  'DELETE /workbenches/company/monitor/cancel/{id}': {
    summary: 'Stop watching',
    access,
    input: z.object({ id }),
    output: noOutput,
  },
} as const satisfies Calls;
