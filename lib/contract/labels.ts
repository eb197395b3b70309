import { z } from 'zod';
import { LABEL_WORDS, TAUGHT_FACTS } from '@/lib/domain/label-meanings';
import type { Calls } from './call';
import { id, noOutput, says } from './fields';

const label = z.string().regex(LABEL_WORDS, says('labels.badLabel'));
const meaning = z.enum([...TAUGHT_FACTS, 'nothing']);

const sourceLabels = z.object({
  sampled: z.int().describe("How many of the source's newest notices were looked through"),
  unknown: z.array(
    z.object({
      label: z.string(),
      notices: z.int(),
      example: z.object({ noticeId: z.string(), value: z.string() }),
      couldMean: z.array(z.enum(TAUGHT_FACTS)).describe('The facts that take such a value'),
    }),
  ),
  taught: z.array(z.object({ label: z.string(), meaning })).describe('These hold for every source'),
});

export type SourceLabels = z.output<typeof sourceLabels>;

export const labelCalls = {
  'GET /collect/sources/{id}/labels': {
    summary: "The labels that a source's notices often use and the reader does not understand",
    access: 'source:query',
    input: z.object({ id }),
    output: sourceLabels,
  },
  'POST /collect/labels': {
    summary: 'Say what a label means. Stored notices that hold it are read again in the background',
    access: 'source:edit',
    logged: true,
    input: z.object({ label, meaning }),
    output: noOutput,
  },
  'POST /collect/labels/forget': {
    summary: 'Take back what a label was said to mean',
    access: 'source:edit',
    logged: true,
    input: z.object({ label }),
    output: noOutput,
  },
} as const satisfies Calls;
