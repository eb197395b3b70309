import { z } from 'zod';
import type { Calls } from './call';
import { flag, id, instant, noOutput, optional, text } from './fields';
import { pageOf, pageQuery } from './paging';
import { wordRule, wordRuleInput } from './word-rules';

export const companyRole = z.enum(['buyer', 'agency', 'winner', 'bidder', 'member']);

export const companyRef = z.object({
  id: z.string(),
  name: z.string(),
  placeName: z.string().nullable().describe('Tells it from its namesakes'),
});

const companyRow = companyRef.extend({
  parent: companyRef.nullable(),
  operatorName: z.string().nullable(),
  spellings: z.array(z.string()).describe('The other ways in which notices write it'),
  notices: z.int(),
});

const decided = z.object({ userName: z.string().nullable(), createdAt: instant });

const companyDetail = companyRow.extend({
  roles: z.array(z.object({ role: companyRole, notices: z.int() })),
  parentDecided: decided.nullable().describe('Set when staff chose the parent'),
  merged: z.array(companyRef.extend(decided.shape)),
  namesakes: z
    .array(companyRef)
    .describe('Those of its name in other districts that count as it. `unmerge` splits one off'),
  branches: z.array(companyRef).describe('The first 200'),
});

const companyQuery = pageQuery.extend({
  keyword: optional(text(100)).describe('Part of a name, in any spelling'),
  operatorId: optional(id),
  mergedOnly: optional(flag),
});

const operatorGroup = wordRule.extend({ id: z.string(), companies: z.int() });

/** A `member` belongs to a consortium that another bidder leads. */
export type CompanyRole = z.output<typeof companyRole>;
export type CompanyRef = z.output<typeof companyRef>;
export type CompanyRow = z.output<typeof companyRow>;
export type CompanyDetail = z.output<typeof companyDetail>;
export type CompanyQuery = z.output<typeof companyQuery>;
export type OperatorGroup = z.output<typeof operatorGroup>;

export const companyCalls = {
  'GET /workbenches/companyRecord/page': {
    summary: 'Company records, by name',
    access: 'company:query',
    input: companyQuery,
    output: pageOf(companyRow),
  },
  'GET /workbenches/companyRecord/detail/{id}': {
    summary: 'A company with its spellings, branches and merges. A merged one gives the record that it is in',
    access: 'company:query',
    input: z.object({ id }),
    output: companyDetail,
  },
  'GET /workbenches/companyRecord/named': {
    summary: 'The companies that a name may stand for. The region of the notice that uses it tells namesakes apart',
    access: 'company:query',
    input: z.object({ name: text(200), region: optional(z.string().regex(/^(\d\d){1,3}$/)) }),
    output: z.array(companyRef),
  },
  'POST /workbenches/companyRecord/merge': {
    summary: 'Merge one company into another',
    access: 'company:edit',
    logged: true,
    input: z.object({ id, intoId: id }),
    output: noOutput,
  },
  'POST /workbenches/companyRecord/unmerge': {
    summary: 'Undo the merge of a company into another',
    access: 'company:edit',
    logged: true,
    input: z.object({ id }),
    output: noOutput,
  },
  'POST /workbenches/companyRecord/setParent': {
    summary: "Choose a company's parent, or say that it has none",
    access: 'company:edit',
    logged: true,
    input: z.object({ id, parentId: optional(id) }),
    output: noOutput,
  },
  'POST /workbenches/companyRecord/resetParent': {
    summary: "Go back to the parent that a company's name gives",
    access: 'company:edit',
    logged: true,
    input: z.object({ id }),
    output: noOutput,
  },
  'GET /workbenches/operatorGroup/page': {
    summary: 'The operator groups, with the words that tell their subsidiaries',
    access: 'company:query',
    input: pageQuery,
    output: pageOf(operatorGroup),
  },
  'POST /workbenches/operatorGroup/edit': {
    summary: 'Change an operator group. Companies are sorted again in the background',
    access: 'operatorGroup:edit',
    logged: true,
    input: z.object({ id, name: text(20), ...wordRuleInput }),
    output: noOutput,
  },
} as const satisfies Calls;
