import { z } from 'zod';
import { INDUSTRIES } from '@/lib/domain/industries';
import type { Calls } from './call';
import { flag, numeric, optional } from './fields';
import { marketFilter } from './product-lines';

const monthsQuery = z.object({
  region: optional(z.string().regex(/^(\d\d){1,3}$/)).describe('A division includes those inside it'),
  industry: optional(z.enum(INDUSTRIES)),
  ...marketFilter,
  keyCode: optional(numeric(z.int())).describe('A product line; -1 is all'),
  sample: optional(flag).describe('Count the sample in place of the real notices'),
});

const monthTotals = z.object({
  month: z.string().describe('YYYY-MM'),
  lots: z.int(),
  amount: z.number().describe('In fen'),
  unknown: z.int().describe('How many of the lots have no amount'),
  absurd: z.int().describe('How many were left out of the amount as absurd'),
});

export type MonthsQuery = z.output<typeof monthsQuery>;
export type MonthTotals = z.output<typeof monthTotals>;

export const ledgerCalls = {
  'GET /workbenches/ledger/months': {
    summary: 'What was awarded in each month, with every lot counted once',
    access: 'notice:query',
    input: monthsQuery,
    output: z.array(monthTotals),
  },
} as const satisfies Calls;
