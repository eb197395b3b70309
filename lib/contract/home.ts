import { z } from 'zod';
import type { Calls } from './call';
import { optional } from './fields';
import { regionCodes } from './notice-query';
import { marketFilter } from './product-lines';

const monthBar = z.object({
  x: z.string().describe('YYYY-MM'),
  y: z.int().nullable().describe('The awarded amount, in fen. Null when no lot has one'),
  lots: z.int(),
  unknown: z.int().describe('Lots with no amount'),
  absurd: z.int().describe('Lots whose amount is left out as absurd'),
});

export const homeCalls = {
  'GET /analysis/month-bar': {
    summary: 'What was awarded in each of the last twelve months, this one included',
    access: 'company:query',
    input: z.object({ region: optional(regionCodes), ...marketFilter }),
    output: z.array(monthBar),
  },
} as const satisfies Calls;
