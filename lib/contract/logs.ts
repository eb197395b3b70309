import { z } from 'zod';
import { COMPANY_PROVIDERS } from '@/lib/domain/sign-on';
import type { Calls } from './call';
import { day, instant, numeric, optional, text } from './fields';
import { pageOf, pageQuery } from './paging';

const logFilters = z.object({
  searchValue: optional(text(100)).describe('Part of a name, address or anything else in the entry'),
  searchStatus: optional(z.enum(['success', 'failure'])),
  searchBeginTime: optional(day),
  searchEndTime: optional(day),
});

const operationFilters = logFilters.extend({ route: optional(text(200)).describe('One action, by its call') });

const entry = z.object({
  id: z.int(),
  userName: z.string().nullable(),
  address: z.string(),
  problem: z.string().nullable().describe('Null when it succeeded'),
  createdAt: instant,
});

const signIn = entry.extend({
  event: z.enum(['phone', 'weixin', ...COMPANY_PROVIDERS, 'secondFactor', 'signOut', 'passwordReset']),
  phone: z.string().nullable(),
  device: z.string().nullable(),
});

const change = z.object({ field: z.string(), before: z.string().nullable(), after: z.string().nullable() });

const operation = entry.extend({
  route: z.string(),
  action: z.string(),
  subject: z.string().nullable().describe('The name of the record'),
  changes: z.array(change),
  input: z.string().describe('JSON, with secrets masked, cut at 4,000 characters'),
});

export type LogFilters = z.output<typeof operationFilters>;
export type SignInEntry = z.output<typeof signIn>;
export type OperationEntry = z.output<typeof operation>;
export type Change = z.output<typeof change>;

export const logCalls = {
  'GET /sysVisLog/page': {
    summary: 'Sign-ins, refused sign-ins and sign-outs, newest first',
    access: 'log:query',
    input: pageQuery.extend(logFilters.shape),
    output: pageOf(signIn),
  },
  'GET /sysOpLog/page': {
    summary: 'Operations with what they changed, newest first',
    access: 'log:query',
    input: pageQuery.extend(operationFilters.shape),
    output: pageOf(operation).extend({
      actions: z.array(operation.pick({ route: true, action: true })).describe('Those that the log holds'),
    }),
  },
  'GET /sysVisLog/export': {
    summary: 'The matching sign-ins as a workbook',
    access: 'log:export',
    logged: true,
    input: logFilters,
    output: 'download',
  },
  'GET /sysOpLog/export': {
    summary: 'The matching operations as a workbook',
    access: 'log:export',
    logged: true,
    input: operationFilters,
    output: 'download',
  },
  'GET /sysOpLog/detail': {
    summary: 'One operation',
    access: 'log:query',
    input: z.object({ id: numeric(z.int().min(1)) }),
    output: operation,
  },
} as const satisfies Calls;
