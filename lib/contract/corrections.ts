import { z } from 'zod';
import { CORRECTABLE_FACTS } from '@/lib/domain/facts';
import type { Calls } from './call';
import { id, instant, noOutput, numeric, optional, text } from './fields';

const fact = z.enum(CORRECTABLE_FACTS);

const factValue = z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]).nullable();

export const correction = z.object({
  id: z.int(),
  fact,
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
    summary: "Correct one of a notice's facts. The correction wins over every later reading",
    access: 'notice:edit',
    logged: true,
    input: z.object({
      noticeId: id,
      fact,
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
