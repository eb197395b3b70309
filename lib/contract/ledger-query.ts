import { z } from 'zod';
import { INDUSTRIES } from '@/lib/domain/industries';
import { METHODS } from '@/lib/domain/methods';
import { PERIODS } from '@/lib/domain/periods';
import { day, flag, id, listOf, numeric, optional, says } from './fields';
import { regionCodes } from './notice-query';
import { marketFilter } from './product-lines';

export const dimension = z.enum([
  'buyer',
  'winner',
  'agency',
  'operator',
  'province',
  'city',
  'county',
  'industry',
  'method',
  'productLine',
  'year',
  'month',
  'monthOfYear',
]);

const companyIds = optional(listOf(id, 200));
const wan = optional(numeric(z.number().positive().max(1e9)));

/** Which rows of the ledger a figure counts. Every part narrows, and the list behind the figure takes the same. */
export const ledgerFilter = z
  .object({
    period: optional(z.enum(PERIODS)).describe('Awarded in the last week, month or year'),
    startDate: optional(day),
    endDate: optional(day),
    year: optional(numeric(z.int().min(1900).max(2200))),
    month: optional(z.string().regex(/^\d{4}-(0[1-9]|1[0-2])$/)).describe('YYYY-MM'),
    monthOfYear: optional(numeric(z.int().min(1).max(12))),
    region: optional(regionCodes).describe('Any of these. A division includes those inside it'),
    place: optional(z.string().regex(/^(\d\d){1,3}$/)).describe('And within this division'),
    industry: optional(listOf(z.enum(INDUSTRIES), INDUSTRIES.length)),
    ...marketFilter,
    method: optional(listOf(z.enum(METHODS), METHODS.length)),
    withoutMall: optional(flag).describe('Leave out orders from e-malls'),
    buyerId: companyIds.describe('Any of these'),
    winnerId: companyIds.describe('Any of these'),
    agencyId: companyIds.describe('Any of these'),
    operatorId: optional(id).describe("The winner's operator group"),
    branches: optional(flag).describe('A company includes its branches, and groups are by the topmost parent'),
    lacks: optional(listOf(dimension, 13)).describe('Rows for which these are not known'),
    amounts: optional(z.enum(['known', 'unknown', 'absurd', 'budgeted'])).describe('`budgeted`: a budget is known too'),
    fromAmount: wan.describe('At least this, in 万元'),
    belowAmount: wan.describe('Less than this, in 万元'),
  })
  .refine(({ startDate, endDate }) => !startDate || !endDate || startDate <= endDate, {
    path: ['endDate'],
    ...says('search.datesReversed'),
  });

export const totals = z.object({
  lots: z.int().describe('Rows of the ledger: one a project and lot'),
  amount: z.int().nullable().describe('Whole fen. Null when no row has an amount'),
  unknown: z.int().describe('Rows that state no amount'),
  absurd: z.int().describe('Rows whose amount was left out as absurd'),
  firstDay: z.string().nullable(),
  lastDay: z.string().nullable(),
});

export const group = totals.extend({
  key: z.string().nullable().describe('Null for the rows where it is not known'),
  name: z.string(),
  narrowing: z
    .record(z.string(), z.union([z.string(), z.array(z.string())]))
    .describe("Laid over the filter, it gives this group's rows"),
});

export const measure = z.enum(['amount', 'lots']);

export type Dimension = z.output<typeof dimension>;
export type LedgerFilter = z.output<typeof ledgerFilter>;
export type Totals = z.output<typeof totals>;
export type Group = z.output<typeof group>;
export type Measure = z.output<typeof measure>;
