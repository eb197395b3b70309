import { z } from 'zod';
import type { Calls } from './call';
import { id, noInput, noOutput, text } from './fields';

const kind = z.enum(['own', 'partner']);

const ourCompany = z.object({
  id: z.string(),
  name: z.string(),
  kind,
  branches: z.int().nullable().describe('Null while no notice names it or a branch of it'),
});

export type OurCompany = z.output<typeof ourCompany>;

export const usCalls = {
  'GET /workbenches/ourCompany/list': {
    summary: 'The companies and partners that are us. Each includes its branches',
    access: 'company:query',
    input: noInput,
    output: z.array(ourCompany),
  },
  'POST /workbenches/ourCompany/add': {
    summary: 'Count a company as us, or change its kind',
    access: 'ourCompany:edit',
    logged: true,
    input: z.object({ name: text(200), kind }),
    output: noOutput,
  },
  'POST /workbenches/ourCompany/delete': {
    summary: 'No longer count a company as us',
    access: 'ourCompany:edit',
    logged: true,
    input: z.object({ id }),
    output: noOutput,
  },
} as const satisfies Calls;
