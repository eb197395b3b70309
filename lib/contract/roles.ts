import { z } from 'zod';
import { DATA_SCOPES } from '@/lib/domain/account';
import type { Calls } from './call';
import { id, listOf, noInput, optional, line } from './fields';
import { change, department, departmentIds, named, remark } from './people';
import { ACTIONS } from './permissions';

const dataScope = z.enum(DATA_SCOPES);

const roleRow = named.extend({
  remark: z.string().nullable(),
  builtIn: z.boolean(),
  dataScope,
  permissions: z.array(z.string()),
  menuIds: z.array(z.string()).describe('Its frames and outside links. A page comes with its permission'),
  organisationIds: z.array(z.string()),
  staff: z.int(),
  editable: z.boolean().describe("It is not the administrators' role, and gives no more than the caller holds"),
});

const grantable = z.object({
  subjects: z.array(
    named.extend({
      actions: z.array(
        z.object({
          permission: z.string(),
          action: z.enum(ACTIONS),
          menus: z.array(z.string()).describe('The menu entries that it opens'),
        }),
      ),
    }),
  ),
  menus: z.array(named),
  organisations: z.array(department),
});

const roleInput = z.object({ name: line(30), remark });
const grants = z.object({ id, permissions: listOf(id, 1000), menuIds: optional(listOf(id, 1000)) });
const scopeGrant = z.object({ id, dataScope, organisationIds: optional(departmentIds) });

export type RoleRow = z.output<typeof roleRow>;
export type Grantable = z.output<typeof grantable>;
export type RoleInput = z.output<typeof roleInput>;
export type Grants = z.output<typeof grants>;
export type ScopeGrant = z.output<typeof scopeGrant>;

export const roleCalls = {
  'GET /sysRole/list': {
    summary: 'The roles, with their grants',
    access: 'role:query',
    input: noInput,
    output: z.array(roleRow),
  },
  'GET /sysRole/detail': {
    summary: 'One role, with what it has and what the caller could grant it',
    access: 'role:query',
    input: z.object({ id }),
    output: z.object({ role: roleRow, grantable }),
  },
  'POST /sysRole/add': {
    summary: "Add a role: an empty one, or one with another's grants",
    access: 'role:add',
    input: roleInput.extend({ copyOf: optional(id) }),
    output: z.object({ id: z.string() }),
    logged: true,
  },
  'POST /sysRole/edit': { ...change, summary: 'Rename a role', access: 'role:edit', input: roleInput.extend({ id }) },
  'POST /sysRole/grantMenu': {
    ...change,
    summary: "Set a role's permissions, which give pages and buttons, and its frames and links",
    access: 'role:edit',
    input: grants,
  },
  'POST /sysRole/grantData': { ...change, summary: "Set a role's data scope", access: 'role:edit', input: scopeGrant },
  'POST /sysRole/delete': {
    ...change,
    summary: 'Delete a role that nobody holds',
    access: 'role:delete',
    input: z.object({ id }),
  },
} as const satisfies Calls;
