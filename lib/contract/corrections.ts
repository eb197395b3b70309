import { z } from 'zod';
import { CORRECTABLE_TABLES } from '@/lib/domain/corrections';
import { CORRECTABLE_FACTS } from '@/lib/domain/facts';
import type { Calls } from './call';
import { id, instant, noOutput, numeric, optional, text } from './fields';

const fact = z.enum([...CORRECTABLE_FACTS, ...CORRECTABLE_TABLES]);
const field = z.enum(['winner', 'amount', 'budget']);

/** A place in a notice that staff can correct. */
export const slot = z.object({
  fact,
  cell: z.object({ row: z.int(), field, name: z.string().nullable() }).nullable().describe('In `lots` or `items`'),
});

export const factValue = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]).nullable();

export const correction = slot.extend({
  id: z.int(),
  madeOn: z
    .string()
    .nullable()
    .describe('The notice with the same wrong value on which it was made. Null for this one'),
  value: factValue,
  previous: factValue,
  note: z.string().nullable(),
  userName: z.string().nullable(),
  createdAt: instant,
  undoneByName: z.string().nullable(),
  undoneAt: instant.nullable(),
});

export type FactValue = z.output<typeof factValue>;
export type Correction = z.output<typeof correction>;

export const correctionCalls = {
  'POST /workbenches/correction/add': {
    summary: 'Correct a fact, here and wherever its project repeats the wrong value. It wins over every later reading',
    access: 'notice:edit',
    logged: true,
    input: z.object({
      noticeId: id,
      fact,
      row: optional(numeric(z.int().min(0).max(10_000))).describe('With `lots` or `items`: the row, from 0'),
      field: optional(field).describe('With `lots` or `items`. An item has only a budget'),
      value: optional(z.string().max(4000)).describe(
        'As people write it: 62.8万元, 2026年3月9日 14:30. Empty clears the fact',
      ),
      note: optional(text(200)),
    }),
    output: noOutput,
  },
  'POST /workbenches/correction/undo': {
    summary: 'Undo a correction. It stays in the history',
    access: 'notice:edit',
    logged: true,
    input: z.object({ id: numeric(z.int().min(1)) }),
    output: noOutput,
  },
} as const satisfies Calls;
