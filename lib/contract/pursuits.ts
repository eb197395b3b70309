import { z } from 'zod';
import { DECISIONS, MOST_AT_ONCE, PURSUIT_STAGES, REASONS } from '@/lib/domain/pursuits';
import type { Calls } from './call';
import { day, flag, id, instant, listOf, noInput, noOutput, numeric, optional, says, text } from './fields';
import { keyword } from './notice-query';
import { pageOf, pageQuery } from './paging';
import { projectState } from './projects';

const stage = z.enum(PURSUIT_STAGES);
const reason = z.enum(REASONS);
const note = z.string().trim().max(2000);
const words = z.string().nullable();
const daysLeft = z.int().nullable().describe('0 on the last day, and -1 once it has passed');

const filter = z.object({
  keyword: keyword.describe('In the title or the buyer'),
  stage: optional(z.enum([...PURSUIT_STAGES, 'open', 'closed', 'entered', 'all'])),
  departmentId: optional(id).describe("The owner's own department"),
  startDate: optional(day),
  endDate: optional(day),
  dated: optional(z.enum(['createdAt', 'stagedAt'])).describe(
    'What the dates bound: when it was followed, unless given',
  ),
  ownerId: optional(id),
  handedOn: optional(flag).describe("Those that the caller handed to colleagues, in place of the caller's data scope"),
  stalled: optional(flag).describe('Not yet submitted, and overdue or untouched for a week'),
  reason: optional(reason),
  closingInDays: optional(numeric(z.int().min(0).max(365))).describe('Not yet submitted, with a deadline this near'),
});

const query = pageQuery.extend({
  ...filter.shape,
  sortField: optional(z.enum(['due', 'budget', 'updatedAt'])).describe('`due`, the nearest deadline, unless given'),
});

const pursuit = z.object({
  id: z.string(),
  version: z.int(),
  noticeId: words.describe('Null once the notice has been deleted'),
  title: z.string(),
  sample: z.boolean(),
  buyer: words,
  region: words,
  budget: z.int().nullable(),
  projectState,
  bidDeadline: words,
  documentDeadline: words,
  bidDaysLeft: daysLeft,
  documentDaysLeft: daysLeft,
  stage,
  proposal: z.enum(DECISIONS).nullable().describe('The decision that waits for approval'),
  price: z.int().nullable().describe('Our price, in fen'),
  reason: reason.nullable(),
  nextStep: words,
  nextStepOn: words,
  answerBy: words.describe('The day by which the owner is to act on a hand-on'),
  ownerId: z.string(),
  owner: z.string(),
  inScope: z.boolean().describe('False for one that the caller only handed on, and may read and add notes to'),
  updatedAt: instant,
});

const event = z.object({
  id: z.int(),
  by: words,
  what: z.string(),
  reason: reason.nullable(),
  note: words,
  noticeId: words,
  createdAt: instant,
});

const detail = pursuit.extend({
  handedBy: words,
  grounds: words.describe('The note that came with the request that waits'),
  approvers: z.array(z.string()).describe('Who has been asked, while it is pending'),
  award: z
    .object({ noticeId: z.string(), winner: words, amount: z.int().nullable(), lots: z.int() })
    .nullable()
    .describe("The project's result, to hold our price against: its first winner, and the total of its lots"),
  events: z.array(event).describe('Newest first'),
});

const column = z.object({
  stage: z.enum([...PURSUIT_STAGES, 'closed']),
  total: z.int(),
  budget: z.int().describe('The sum of the known budgets'),
  unknown: z.int().describe('How many have no budget'),
  rows: z.array(pursuit),
});

const checklistRow = z.object({
  key: z.string(),
  group: z.enum(['dates', 'conditions', 'scoring', 'voids']),
  text: z.string(),
  link: words,
  verdict: z.enum(['met', 'unmet', 'check']).nullable(),
  note: words,
  assignee: words,
  done: z.boolean(),
  doneBy: words,
  mayTick: z.boolean().describe('The caller manages the key project, or the row is theirs'),
});

const version = numeric(z.int().min(1).max(1e9)).describe('The version that was read. An older one is a conflict');
const edit = z.object({ id, version, note: optional(note) });
const noticeIds = listOf(id, MOST_AT_ONCE).refine((ids) => ids.length > 0, says('pursuits.errors.noneChosen'));
const toId = z.string(says('pursuits.errors.colleague')).min(1, says('pursuits.errors.colleague')).max(64);
const dueOn = optional(day).describe(
  'When its to-do is due. The next working day unless given, or a deadline before that',
);
const price = optional(numeric(z.number().min(0.000001).max(1e8))).describe(
  'Our price in 万元. Left out, it stays as it is',
);
const move = edit.extend({
  stage: z.enum(PURSUIT_STAGES, says('pursuits.errors.stage')),
  reason: optional(reason),
  price,
});
const plan = z.object({ id, version, nextStep: optional(text(100)), nextStepOn: optional(day) });
const started = z.object({ ids: z.array(z.string()), added: z.int().describe('How many are new to their owner') });
const change = { access: 'pursuit:edit', logged: true, output: noOutput } as const;

const holder = pursuit.pick({ stage: true, proposal: true, ownerId: true, owner: true }).extend({
  noticeId: z.string(),
  id: words.describe("Null for a colleague's that the caller may not open"),
});

const member = column.pick({ total: true, budget: true, unknown: true }).extend({
  ownerId: z.string(),
  owner: z.string(),
  stalled: z.int(),
});

export type Holder = z.output<typeof holder>;
export type TeamMember = z.output<typeof member>;
export type Pursuit = z.output<typeof pursuit>;
export type PursuitDetail = z.output<typeof detail>;
export type PursuitFilter = z.output<typeof filter>;
export type PursuitQuery = z.output<typeof query>;
export type PursuitColumn = z.output<typeof column>;
export type PursuitEdit = z.output<typeof edit>;
export type PursuitMove = z.output<typeof move>;
export type PursuitPlan = z.output<typeof plan>;
export type ChecklistRow = z.output<typeof checklistRow>;
export type Started = z.output<typeof started>;

const colleague = z.object({ id: z.string(), name: z.string(), organisation: z.string() });

export type Colleague = z.output<typeof colleague>;

export const pursuitCalls = {
  'GET /workbenches/pursuit/page': {
    summary: "The key projects in the caller's data scope",
    access: 'pursuit:query',
    input: query,
    output: pageOf(pursuit),
  },
  'GET /workbenches/pursuit/board': {
    summary: 'Key projects by stage: the totals, and the first rows of each',
    access: 'pursuit:query',
    input: filter.omit({ stage: true }),
    output: z.array(column),
  },
  'GET /workbenches/pursuit/detail': {
    summary: 'A key project with its notes and history',
    access: 'pursuit:query',
    input: z.object({ id }),
    output: detail,
  },
  'GET /workbenches/pursuit/ofNotice/{id}': {
    summary: "Who follows a notice's project, as far as the caller may see",
    access: 'pursuit:query',
    input: z.object({ id }),
    output: z.array(pursuit),
  },
  'GET /workbenches/pursuit/holders': {
    summary: "Who in the caller's department or data scope follows these notices' projects, and at what stage",
    access: 'pursuit:query',
    input: z.object({ ids: listOf(id, MOST_AT_ONCE) }),
    output: z.array(holder),
  },
  'GET /workbenches/pursuit/team': {
    summary: "The projects in progress in the caller's data scope, by owner",
    access: 'pursuit:query',
    input: noInput,
    output: z.array(member),
  },
  'GET /workbenches/pursuit/owners': {
    summary: "The users in the caller's data scope who have key projects",
    access: 'pursuit:query',
    input: noInput,
    output: z.array(colleague),
  },
  'GET /workbenches/pursuit/colleagues': {
    summary: "Those whom a project can be handed to, the caller's department first",
    access: 'pursuit:add',
    input: noInput,
    output: z.array(colleague),
  },
  'GET /workbenches/pursuit/titles': {
    summary: 'The titles of notices that are about to be handed on',
    access: 'pursuit:add',
    input: z.object({ ids: noticeIds }),
    output: z.array(z.object({ id: z.string(), title: z.string() })),
  },
  'POST /workbenches/pursuit/follow': {
    summary: 'Follow the projects of some notices. Following one twice changes nothing',
    access: 'pursuit:add',
    logged: true,
    input: z.object({ ids: noticeIds }),
    output: started,
  },
  'POST /workbenches/pursuit/assign': {
    summary: 'Hand the projects of some notices to a colleague. One that the caller follows goes with its notes',
    access: 'pursuit:add',
    logged: true,
    input: z.object({ ids: noticeIds, toId, note: optional(note), dueOn }),
    output: started,
  },
  'POST /workbenches/pursuit/transfer': {
    ...change,
    summary: 'Give a key project another owner',
    input: edit.extend({ toId, dueOn }),
  },
  'POST /workbenches/pursuit/move': {
    ...change,
    summary: 'Move to another stage. Bid and no bid wait for approval, unless the caller may approve',
    input: move,
  },
  'POST /workbenches/pursuit/withdraw': { ...change, summary: 'Take back a request for approval', input: edit },
  'POST /workbenches/pursuit/approve': {
    ...change,
    summary: 'Approve the decision that waits',
    access: 'pursuitApproval:edit',
    input: edit,
  },
  'POST /workbenches/pursuit/refuse': {
    ...change,
    summary: 'Send back the decision that waits, saying why',
    access: 'pursuitApproval:edit',
    input: edit.extend({ note: note.min(1, says('pursuits.errors.whyRefused')) }),
  },
  'POST /workbenches/pursuit/plan': { ...change, summary: 'Set or clear the next step and its day', input: plan },
  'POST /workbenches/pursuit/note': {
    ...change,
    summary: 'Add a note. Notes never conflict',
    input: z.object({ id, note: note.min(1, says('pursuits.errors.emptyNote')) }),
  },
  'POST /workbenches/pursuit/delete': {
    ...change,
    summary: 'Stop following. The notes return on following again. Past the first stage, only an approver may',
    input: z.object({ id, version }),
  },
  'GET /workbenches/pursuit/checklist': {
    summary: "The checklist of a key project's call, with what is ticked and assigned",
    access: 'pursuit:query',
    input: z.object({ id }),
    output: z.array(checklistRow),
  },
  'GET /workbenches/pursuit/checklistSheet': {
    summary: "A key project's checklist as a sheet",
    access: 'pursuit:query',
    input: z.object({ id }),
    output: 'download',
  },
  'POST /workbenches/pursuit/tick': {
    ...change,
    summary: 'Tick a row of the checklist, or take the tick back',
    input: z.object({ id, key: id, done: flag }),
  },
  'POST /workbenches/pursuit/assignRows': {
    ...change,
    summary: 'Give rows of the checklist to a colleague, who may then read the key project, or to nobody',
    input: z.object({
      id,
      keys: listOf(id, 500).refine((keys) => keys.length > 0, says('decision.checklist.noneChosen')),
      toId: optional(id),
    }),
  },
  'GET /feeds/calendar/{token}': {
    summary: "The deadlines of a user's key projects as iCalendar, at their private address",
    access: 'public',
    input: z.object({ token: id }),
    output: 'download',
  },
} as const satisfies Calls;
