import { z } from 'zod';
import type { Calls } from './call';
import { listOf, optional, text } from './fields';
import { pageOf, pageQuery } from './paging';

const apiCall = z.object({
  id: z.string().describe('Its operationId, and its name in the client'),
  method: z.enum(['GET', 'POST', 'DELETE']),
  path: z.string(),
  summary: z.string(),
  access: z.string().describe('public, signedIn, or the permission that it needs'),
});

const order = z.object({
  format: z.enum(['openapi', 'typescript', 'curl']),
  ids: optional(listOf(text(200), 1000)).describe('Left out, every call'),
});

export type ApiCall = z.output<typeof apiCall>;
export type CodeOrder = z.output<typeof order>;

export const codegenCalls = {
  'GET /codeGenerate/page': {
    summary: 'The calls of this API',
    access: 'api:query',
    input: pageQuery.extend({ searchValue: optional(text(100)).describe('Part of a path, summary or permission') }),
    output: pageOf(apiCall).extend({ mcpAddress: z.string().describe('Where an assistant connects') }),
  },
  'GET /codeGenerate/preview': {
    summary: 'An OpenAPI 3.1 file, a TypeScript client or curl examples, as text',
    access: 'api:query',
    input: order,
    output: z.object({ name: z.string(), content: z.string(), calls: z.int() }),
  },
  'GET /codeGenerate/download': {
    summary: 'The same as a file',
    access: 'api:query',
    input: order,
    output: 'download',
  },
} as const satisfies Calls;
