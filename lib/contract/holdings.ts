import { z } from 'zod';
import { FIRM_SIZES, HOLDING_KINDS, STANDINGS } from '@/lib/domain/holdings';
import type { Calls } from './call';
import { day, id, noInput, noOutput, numeric, optional, text } from './fields';

const words = z.string().nullable();
const [kind, size, standing] = [z.enum(HOLDING_KINDS), z.enum(FIRM_SIZES), z.enum(STANDINGS)];

export const holdingFields = z.object({
  kind: kind.describe('`lack` is a word for a licence that we are known not to have'),
  name: text(200),
  grade: optional(text(20)).describe('Of a licence or staff: 一级, 甲级, 高级, AAA级'),
  count: optional(numeric(z.int().min(1).max(100_000))).describe('Of staff'),
  expiresOn: optional(day),
  buyer: optional(text(200)).describe('Of a contract'),
  amount: optional(numeric(z.number().positive().max(1e8))).describe('Of a contract, in 万元'),
  signedOn: optional(day),
});

const holding = z.object({
  ...{ id: z.string(), kind, name: z.string(), grade: words, count: z.int().nullable(), expiresOn: words },
  ...{ buyer: words, amount: z.int().nullable().describe('Whole fen'), signedOn: words },
  expired: z.boolean(),
  sample: z.boolean(),
});

const record = z.object({
  size: size.nullable(),
  standing: standing.nullable(),
  rows: z.array(holding),
  ourIds: z.array(z.string()).describe('The companies whose wins in the ledger count as our past contracts too'),
});

const change = { access: 'holding:edit', logged: true, output: noOutput } as const;

export type HoldingFields = z.output<typeof holdingFields>;
export type Holding = z.output<typeof holding>;

export const holdingCalls = {
  'GET /workbenches/holding/list': {
    summary: 'The company record: our size, licences, certified staff and past contracts',
    access: 'holding:query',
    input: noInput,
    output: record,
  },
  'GET /workbenches/holding/export': {
    summary: 'The company record as a sheet that can be imported again',
    access: 'holding:edit',
    input: noInput,
    output: 'download',
  },
  'POST /workbenches/holding/add': { ...change, summary: 'Add an entry to the company record', input: holdingFields },
  'POST /workbenches/holding/edit': {
    ...change,
    summary: 'Change an entry of the company record',
    input: holdingFields.extend({ id }),
  },
  'POST /workbenches/holding/delete': {
    ...change,
    summary: 'Remove an entry of the company record',
    input: z.object({ id }),
  },
  'POST /workbenches/holding/describe': {
    ...change,
    summary: 'Set our size, and whether we bid as a branch. What is left out is unknown',
    input: z.object({ size: optional(size), standing: optional(standing) }),
  },
  'POST /workbenches/holding/import': {
    ...change,
    summary: 'Add or replace the entries in a sheet: all of them, or none',
    input: noInput,
    upload: { maxBytes: 5 * 1024 * 1024 },
    output: z.object({ added: z.int(), updated: z.int() }),
  },
} as const satisfies Calls;
