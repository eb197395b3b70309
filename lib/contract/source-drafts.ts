import { z } from 'zod';
import type { Calls } from './call';
import { facts } from './facts';
import { flag, id, noInput, optional, says, text } from './fields';
import { sourceRules } from './source-rules';

export const SOURCES_FILE_BYTES = 2 * 1024 * 1024;

export const previewedNotice = facts.pick({ type: true, buyer: true, projectNo: true, budget: true }).extend({
  id: z.string(),
  title: z.string(),
  publishedAt: z.string(),
  url: z.string().nullable(),
  regionName: z.string().nullable(),
  excerpt: z.string().nullable().describe('The start of the body, for the few notices whose page was tried'),
  files: z.array(z.string()),
});

const draft = z.object({
  id: z.string(),
  sourceId: z.string().nullable().describe('The source whose rules are being changed'),
  name: z.string(),
  state: z.enum(['working', 'ready', 'failed']),
  rules: sourceRules.partial().required({ url: true }).describe('Only the address, until rules have been proposed'),
  notices: z.array(previewedNotice),
  findings: z.array(z.object({ level: z.enum(['success', 'warning', 'error']), text: z.string() })),
});

export type PreviewedNotice = z.output<typeof previewedNotice>;
export type SourceDraft = z.output<typeof draft>;

/** People paste an address without its scheme, or typed in full width. */
const pastedAddress = text(2000)
  .transform((given) => (/^[\w+.-]+:\/\//.test(given) ? given : given.normalize('NFKC')))
  .transform((given) => (given.includes('://') ? given : `http://${given}`))
  .pipe(z.url({ protocol: /^https?$/, ...says('collect.input.baseUrl') }));

const one = z.object({ id: z.string() });

export const sourceDraftCalls = {
  'POST /collect/drafts': {
    summary: 'Work out, in the background, the rules that read the list at an address, and preview its notices',
    access: 'source:add',
    logged: true,
    input: z.object({ url: pastedAddress, postBody: sourceRules.shape.postBody }),
    output: one,
  },
  'POST /collect/sources/{id}/draft': {
    summary: "Preview a source's rules, so as to change them",
    access: 'source:add',
    input: z.object({
      id,
      afresh: optional(flag).describe('Work the rows and columns out from the page as it is now'),
    }),
    output: one,
  },
  'GET /collect/drafts/{id}': {
    summary: "A draft's rules and preview",
    access: 'source:add',
    input: z.object({ id }),
    output: draft,
  },
  'POST /collect/drafts/{id}/rules': {
    summary: "Replace a draft's rules, and preview them",
    access: 'source:add',
    logged: true,
    input: sourceRules.extend({ id }),
    output: one,
  },
  'POST /collect/drafts/{id}/save': {
    summary: 'Make a source of a draft whose preview has notices, switched off, or change the source that it came from',
    access: 'source:add',
    logged: true,
    input: z.object({ id, name: text(60) }),
    output: one,
  },
  'GET /collect/export': {
    summary: 'The sources that are switched on, changed or added, as a JSON file',
    access: 'source:query',
    input: noInput,
    output: 'download',
  },
  'POST /collect/import': {
    summary: 'Add or change sources from an exported file, all or none. It switches nothing on',
    access: 'source:add',
    logged: true,
    upload: { maxBytes: SOURCES_FILE_BYTES },
    input: noInput,
    output: z.object({ added: z.int(), changed: z.int() }),
  },
} as const satisfies Calls;
