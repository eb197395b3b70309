import { z } from 'zod';
import type { Calls } from './call';
import { id, noInput, numeric, optional, line, text } from './fields';
import { change, department, named, remark, searchValue, selection } from './people';

const organisationRow = department.extend({
  parentId: z.string().nullable(),
  sort: z.int(),
  staff: z.int().describe('Its own, without those of the departments under it'),
});

const positionRow = named.extend({
  code: z.string().nullable(),
  sort: z.int(),
  remark: z.string().nullable(),
  staff: z.int(),
});

const sort = optional(numeric(z.int().min(0).max(9999)));
const organisationInput = z.object({ name: line(50), parentId: id, sort });
const positionInput = z.object({ name: line(30), code: optional(text(30)), sort, remark });
const added = { output: z.object({ id: z.string() }), logged: true } as const;

export type OrganisationRow = z.output<typeof organisationRow>;
export type PositionRow = z.output<typeof positionRow>;
export type OrganisationInput = z.output<typeof organisationInput>;
export type PositionInput = z.output<typeof positionInput>;

export const organisationCalls = {
  'GET /sysOrg/list': {
    summary: "The departments in the caller's data scope, each before those under it",
    access: 'organisation:query',
    input: noInput,
    output: z.array(organisationRow),
  },
  'POST /sysOrg/add': { ...added, summary: 'Add a department', access: 'organisation:add', input: organisationInput },
  'POST /sysOrg/edit': {
    ...change,
    summary: 'Rename a department, or move it with all that is under it',
    access: 'organisation:edit',
    input: organisationInput.extend({ id, parentId: optional(id) }),
  },
  'POST /sysOrg/delete': {
    ...change,
    summary: 'Delete departments that nothing uses',
    access: 'organisation:delete',
    input: selection,
  },
  'GET /sysOrg/detail': {
    summary: 'One department',
    access: 'organisation:query',
    input: z.object({ id }),
    output: organisationRow,
  },
  'GET /sysOrg/export': {
    summary: 'The same departments as a workbook',
    access: 'organisation:export',
    input: noInput,
    output: 'download',
  },
  'GET /sysPos/list': {
    summary: 'The positions',
    access: 'position:query',
    input: z.object({ searchValue }),
    output: z.array(positionRow),
  },
  'GET /sysPos/detail': {
    summary: 'One position',
    access: 'position:query',
    input: z.object({ id }),
    output: positionRow,
  },
  'GET /sysPos/export': {
    summary: 'The same positions as a workbook',
    access: 'position:export',
    input: z.object({ searchValue }),
    output: 'download',
  },
  'POST /sysPos/add': { ...added, summary: 'Add a position', access: 'position:add', input: positionInput },
  'POST /sysPos/edit': {
    ...change,
    summary: 'Edit a position',
    access: 'position:edit',
    input: positionInput.extend({ id }),
  },
  'POST /sysPos/delete': {
    ...change,
    summary: 'Delete positions that nobody holds',
    access: 'position:delete',
    input: selection,
  },
} as const satisfies Calls;
