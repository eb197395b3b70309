import { z } from 'zod';
import type { Calls } from './call';
import { id, listOf, says } from './fields';
import { previewedNotice } from './source-drafts';

const verdict = z.enum(['works', 'empty', 'blocked', 'robots', 'certificate', 'noWayOut', 'layoutChanged', 'tryLater']);

const tried = z.object({
  id: z.string().describe("The source's"),
  name: z.string(),
  enabled: z.boolean(),
  verdict: verdict.nullable().describe('Null while it is being tried'),
  problem: z.string().nullable(),
  advice: z.string().nullable(),
  notices: z.array(previewedNotice),
  hasRules: z.boolean().describe('New rules can be proposed for it'),
  hasRecording: z.boolean(),
});

export type Verdict = z.output<typeof verdict>;
export type TriedSource = z.output<typeof tried>;

export const sourceTrialCalls = {
  'POST /collect/trials': {
    summary: 'Try each of these sources once, in the background: a list page and three notices. No notice is stored',
    access: 'source:enable',
    input: z.object({
      tried: z.preprocess(
        (given) => given ?? [],
        listOf(id, 200).refine((ids) => ids.length > 0, says('collect.input.noSource')),
      ),
    }),
    output: z.object({ id: z.string() }),
  },
  'GET /collect/trials/{id}': {
    summary: 'What a trial has found for each source, and what to do about it',
    access: 'source:enable',
    input: z.object({ id }),
    output: z.object({ sources: z.array(tried) }),
  },
  'GET /collect/trials/{id}/recordings/{sourceId}': {
    summary: 'The requests and replies of a source that failed its trial, without secrets, as a JSON file',
    access: 'source:enable',
    input: z.object({ id, sourceId: id }),
    output: 'download',
  },
} as const satisfies Calls;
