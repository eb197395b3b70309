import { z } from 'zod';
import { METHODS } from '@/lib/domain/methods';
import type { Calls } from './call';
import { companyRef } from './companies';
import { id, optional, text } from './fields';
import { ledgerFilter, totals } from './ledger-query';
import { pageOf, pageQuery } from './paging';
import { shares } from './decision';
import { keyword } from './notice-query';

const party = z.object({ id: z.string().nullable(), name: z.string() }).nullable();

export const lotRow = z.object({
  id: z.string(),
  projectId: z.string(),
  noticeId: z.string(),
  title: z.string(),
  projectNo: z.string().nullable(),
  lot: z.string().nullable(),
  basis: z.enum(['contract', 'award', 'candidates']).describe('The surest notice that there is of this lot'),
  day: z.string(),
  buyer: party,
  winner: party,
  agency: party,
  operatorName: z.string().nullable(),
  regionName: z.string().nullable(),
  method: z.enum(METHODS).nullable(),
  budget: z.int().nullable(),
  amount: z.int().nullable(),
  absurdAmount: z.int().nullable().describe('The sum as stated, when no total counts it'),
  rate: z.string().nullable(),
});

const lotQuery = ledgerFilter.safeExtend({
  ...pageQuery.shape,
  keyword: keyword.describe('In the title'),
  brand: optional(text(30)).describe('With winnerId: the lots in which it supplied this brand'),
  sortField: optional(z.enum(['day', 'amount'])),
});

const condition = z.object({ name: z.string(), value: z.string(), label: z.string() });

const resolution = z.object({
  companies: z.array(companyRef).describe('Those that go, or once went, by the name'),
  suggestions: z.array(companyRef).describe('When there is none: those with a name like it'),
});

export type LotRow = z.output<typeof lotRow>;
export type LotQuery = z.output<typeof lotQuery>;
export type Condition = z.output<typeof condition>;
export type Resolution = z.output<typeof resolution>;

const access = 'company:query';

export const statisticCalls = {
  'POST /workbenches/statistic/company/history': {
    summary: 'The awarded lots behind a figure, with their totals and the conditions in words',
    access,
    input: lotQuery,
    output: pageOf(lotRow).extend({ totals, shares, conditions: z.array(condition) }),
  },
  'POST /workbenches/company/list': {
    summary: 'Companies for an autocomplete, by part of any name or by pinyin initials',
    access,
    input: z.object({ companyName: text(200) }),
    output: z.object({ rows: z.array(companyRef) }),
  },
  'GET /workbenches/statistic/companyName': {
    summary: 'The companies that a name stands for. An id, or the region of a notice, tells namesakes apart',
    access,
    input: z.object({ name: text(200), id: optional(id), region: optional(z.string().regex(/^(\d\d){1,3}$/)) }),
    output: resolution,
  },
} as const satisfies Calls;
