import { z } from 'zod';
import { MENU_ICONS } from '@/lib/domain/icons';
import type { Calls } from './call';
import { dictionaryTree } from './dictionaries';
import { id, noInput, optional, text } from './fields';
import { inboxCounts } from './inbox';

export const appRef = z.object({ code: z.string(), name: z.string() });

const menuItem = z.object({
  id: z.string(),
  pid: z.string().describe('"0" at the top level'),
  application: z.string(),
  name: z.string().describe("The entry's code"),
  component: z.enum(['group', 'page', 'frame', 'link']),
  redirect: z.string().nullable().describe("Where a group's path leads: its first page that the user may open"),
  path: z.string(),
  hidden: z.boolean(),
  meta: z.object({
    title: z.string(),
    icon: z.enum(MENU_ICONS).nullable(),
    show: z.boolean(),
    target: z.literal('_blank').nullable(),
    link: z.string().nullable(),
    tabOf: z.string().nullable().describe('The id of the entry that shows this page as one of its tabs'),
  }),
});

export type AppRef = z.output<typeof appRef>;
export type MenuItem = z.output<typeof menuItem>;

export const menuCalls = {
  'GET /web/userMenus': {
    summary: "The caller's menu entries, in order, for one application or for all. A visitor gets the public ones",
    access: 'public',
    input: z.object({ application: optional(id) }),
    output: z.array(menuItem),
  },
  'POST /sysMenu/change': {
    summary: 'The menu of the application that the user switches to',
    access: 'signedIn',
    input: z.object({ application: id }),
    output: z.array(menuItem),
  },
  'GET /web/site': {
    summary: 'All that a page needs besides its own content and the user, in one call',
    access: 'public',
    input: noInput,
    output: z.object({
      officialSite: z.string().nullable().describe('Where "switch to official site" leads. Null for the home page'),
      menus: z.array(menuItem),
      unread: inboxCounts.nullable().describe('Null for a visitor'),
      setUp: z
        .object({ paused: z.boolean(), lacksAddress: z.boolean() })
        .nullable()
        .describe('Only for those who may change the configuration'),
      dictionaries: dictionaryTree.nullable().describe('Null for a visitor, and until a forced change of password'),
    }),
  },
  'POST /web/frame/open': {
    summary: 'The address to embed for a frame entry. A token parameter in it gets a ticket, if its host is allowed',
    access: 'signedIn',
    input: z.object({ id }),
    output: z.object({ title: z.string(), url: z.string(), ticketWithheld: z.boolean() }),
  },
  'POST /web/frame/redeem': {
    summary: 'Who opened a frame. A ticket works once, within a minute',
    access: 'public',
    input: z.object({ ticket: text(128) }),
    output: z.object({
      host: z.string().describe('The host that the ticket was made for. Check that it is yours'),
      user: z.object({ id: z.string(), name: z.string(), phone: z.string() }),
    }),
  },
} as const satisfies Calls;
