import { z } from 'zod';
import { USER_SHEET_LIMITS, USER_STATUSES } from '@/lib/domain/account';
import type { Calls } from './call';
import { mobilePhone, newPassword, personName } from './credentials';
import { flag, id, instant, listOf, noInput, optional, says, text } from './fields';
import { pageOf, pageQuery } from './paging';
import { change, department, departmentIds, named, searchValue, selection } from './people';
import { providerIds } from './sign-on';

const person = named.extend({ phone: z.string(), createdAt: instant });
const status = z.enum(USER_STATUSES);

const userRow = person.extend({
  status,
  staffNo: z.string().nullable(),
  organisation: named,
  roles: z.array(named),
  positions: z.array(named),
  mustChangePassword: z.boolean(),
});

const userDetail = userRow.extend({
  organisationIds: z.array(z.string()).describe('Departments that they see besides what their roles give'),
  providerIds: z.record(z.string(), z.string()).describe('What each sign-on provider calls them'),
  manageable: z.boolean().describe('They hold no more than the caller does'),
  holdings: z.array(z.object({ name: z.string(), count: z.int() })).describe('What a hand-over would move'),
});

const choices = z.object({
  roles: z.array(named.extend({ grantable: z.boolean() })),
  organisations: z.array(department),
  positions: z.array(named),
  ownOrganisationId: z.string(),
});

const registration = person.extend({
  note: z.string().nullable(),
  phoneTaken: z.boolean().describe('The phone has an account, so this can only be refused'),
});

const onlineUser = person.extend({
  userId: z.string(),
  organisation: z.string(),
  address: z.string(),
  device: z.string().nullable(),
  tokenName: z.string().nullable().describe('Set when it is a personal token'),
  lastUsedAt: instant.nullable(),
  current: z.boolean(),
});

const userFilter = z.object({
  searchValue: searchValue.describe('Part of a name, phone or staff number'),
  searchStatus: optional(status),
  organisationId: optional(id).describe('A department, with those under it'),
  roleId: optional(id),
  positionId: optional(id),
});

const placement = z.object({
  roleIds: listOf(id, 50).refine((ids) => ids.length > 0, says('users.roleRequired')),
  // A form's blank is a choice not made, where a program may leave the field out.
  organisationId: z
    .preprocess<unknown, z.ZodOptional<z.ZodString>, string | null>(
      (given) => given ?? undefined,
      z.string().trim().min(1, says('users.departmentRequired')).max(64).optional(),
    )
    .optional()
    .describe("A new user's is the caller's own, unless that would show them everybody"),
});

const userInput = placement.extend({
  name: personName,
  phone: mobilePhone,
  staffNo: optional(text(30)),
  positionIds: optional(listOf(id, 50)),
});

const handOver = z.object({ id, toId: id, freeze: optional(flag) });

const firstPassword = z.object({ password: z.string().describe('Shown this once. Its user must change it') });

export type UserRow = z.output<typeof userRow>;
export type UserDetail = z.output<typeof userDetail>;
export type UserChoices = z.output<typeof choices>;
export type UserFilter = z.output<typeof userFilter>;
export type UserInput = z.output<typeof userInput>;
export type Placement = z.output<typeof placement>;
export type HandOver = z.output<typeof handOver>;
export type Registration = z.output<typeof registration>;
export type OnlineUser = z.output<typeof onlineUser>;

export const userCalls = {
  'GET /sysUser/page': {
    summary: "The staff accounts in the caller's data scope, newest first",
    access: 'user:query',
    input: pageQuery.extend(userFilter.shape),
    output: pageOf(userRow),
  },
  'GET /sysUser/detail': { summary: 'One account', access: 'user:query', input: z.object({ id }), output: userDetail },
  'GET /sysUser/choices': {
    summary: 'The roles, departments and positions that an account can have',
    access: 'user:query',
    input: noInput,
    output: choices,
  },
  'GET /sysUser/selector': {
    summary: "The accounts in the caller's data scope that are not frozen, by department",
    access: 'user:query',
    input: noInput,
    output: z.array(named.extend({ organisation: z.string() })),
  },
  'POST /sysUser/add': {
    summary: "Add a colleague's account. Without a password, one is made up",
    access: 'user:add',
    input: userInput.extend({ password: optional(newPassword('signIn.passwordRequired')) }),
    output: firstPassword.extend({ id: z.string() }),
    logged: true,
  },
  'POST /sysUser/edit': {
    ...change,
    summary: "Set a colleague's name, phone, department, positions and roles",
    access: 'user:edit',
    input: userInput.extend({ id }),
  },
  'POST /sysUser/grantData': {
    ...change,
    summary: 'Set the departments that a colleague sees besides what their roles give',
    access: 'user:edit',
    input: z.object({ id, organisationIds: departmentIds }),
  },
  'POST /sysUser/bind': {
    ...change,
    summary: 'Set the ids by which a colleague signs on. One that is left empty is unbound',
    access: 'user:edit',
    input: providerIds.extend({ id }),
  },
  'POST /sysUser/disable': {
    ...change,
    summary: 'Freeze accounts, which stops their sessions, tokens and deliveries',
    access: 'user:disable',
    input: selection,
  },
  'POST /sysUser/enable': { ...change, summary: 'Thaw accounts', access: 'user:enable', input: selection },
  'POST /sysUser/delete': {
    ...change,
    summary: 'Delete accounts that own nothing and that the operation log does not name',
    access: 'user:delete',
    input: selection,
  },
  'POST /sysUser/resetPwd': {
    summary:
      "Make up a colleague's password, and end their sessions, tokens, second factor and the bindings that they made",
    access: 'user:edit',
    input: z.object({ id }),
    output: firstPassword,
    logged: true,
  },
  'POST /sysUser/handOver': {
    ...change,
    summary: 'Give all that a leaver owns to a colleague',
    access: 'user:edit',
    input: handOver,
  },
  'GET /sysUser/export': {
    summary: 'The same accounts as the list, as a workbook',
    access: 'user:export',
    input: userFilter,
    output: 'download',
    logged: true,
  },
  'GET /sysUser/template': {
    summary: 'An empty sheet to import from',
    access: 'user:import',
    input: noInput,
    output: 'download',
  },
  'POST /sysUser/import': {
    summary: 'Add the people in a sheet: all of them, or none. A phone that has an account is passed over',
    access: 'user:import',
    input: noInput,
    upload: { maxBytes: USER_SHEET_LIMITS.megabytes * 1024 * 1024 },
    output: z.object({
      added: z.array(firstPassword.extend({ name: z.string(), phone: z.string() })),
      skipped: z.int(),
      bound: z.int().describe('Accounts that were there, and whose sign-on ids the sheet gave'),
      report: z.string().describe('The same as text that pastes into a spreadsheet'),
    }),
    logged: true,
  },
  'GET /sysUser/registrations': {
    summary: 'The registrations that wait for a decision, oldest first',
    access: 'registration:query',
    input: pageQuery,
    output: pageOf(registration).extend({ choices }),
  },
  'POST /sysUser/approve': {
    ...change,
    summary: 'Turn a registration into an account with these roles',
    access: 'registration:edit',
    input: placement.extend({ id }),
  },
  'POST /sysUser/refuse': {
    ...change,
    summary: 'Refuse a registration',
    access: 'registration:edit',
    input: z.object({ id }),
  },
  'GET /sysOnlineUser/list': {
    summary: "The live sessions and personal tokens in the caller's data scope, by last use",
    access: 'onlineUser:query',
    input: pageQuery.extend({ searchValue }),
    output: pageOf(onlineUser),
  },
  'POST /sysOnlineUser/forceExist': {
    ...change,
    summary: 'End a session, or revoke a personal token',
    access: 'onlineUser:disable',
    input: z.object({ id }),
  },
} as const satisfies Calls;
