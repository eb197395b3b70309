import { z } from 'zod';
import { PROJECT_STATES } from '@/lib/domain/project-stages';
import type { Calls } from './call';
import { factValue, slot } from './corrections';
import { facts } from './facts';
import { id, instant, listOf, says } from './fields';

export const projectState = z.enum(PROJECT_STATES).nullable().describe('Null when its notices do not tell');

const mention = z.object({ id: z.string(), title: z.string(), publishedAt: z.string() });

export const copy = mention.extend({ source: z.string().nullable(), url: z.string().nullable() });

const step = copy.extend({
  ...facts.pick({ type: true, winners: true, region: true, budget: true, awardAmount: true, bidDeadline: true }).shape,
  movedTo: z.string().nullable().describe('The deadline that a correction put in place of the stated one'),
  copies: z.array(copy).describe('The same notice on other sites'),
});

const relative = mention.extend({ state: projectState });

const terms = facts.pick({ bidDeadline: true, documentDeadline: true, openingTime: true, budget: true });

const statement = slot.extend({ noticeId: z.string(), value: factValue });

const project = terms.extend({
  id: z.string(),
  state: projectState,
  calls: z
    .array(terms.extend({ lot: z.string().nullable(), noticeId: z.string(), state: projectState }))
    .describe("Its lots, when several can be bid on. The project's own dates are those of the nearest open one"),
  doubts: z
    .array(z.object({ corrected: statement, stated: statement }))
    .describe('Corrections that do not decide, because a surer notice states a third value'),
  round: z.int().describe('1 for a first call, 2 for its re-tender'),
  timeline: z.array(step),
  plan: relative.nullable().describe('The intention that listed it among other purchases'),
  retenderOf: relative.nullable(),
  retenders: z.array(relative),
  launched: z.array(relative).describe('For an intention that lists several purchases: those that have begun'),
  lots: z
    .array(
      z.object({
        lot: z.string().nullable(),
        basis: z.enum(['contract', 'award', 'candidates']),
        noticeId: z.string(),
        winner: z.string().nullable(),
        winnerId: z.string().nullable(),
        amount: z.int().nullable(),
        absurdAmount: z.int().nullable().describe('The stated sum, when statistics leave it out'),
        rate: z.string().nullable(),
      }),
    )
    .describe('Its rows in the ledger'),
  decision: z.object({ by: z.string().nullable(), at: instant }).nullable().describe('The last split or merge'),
});

export type ProjectView = z.output<typeof project>;
export type ProjectStep = z.output<typeof step>;
export type ProjectDoubt = ProjectView['doubts'][number];
export type ProjectLot = ProjectView['lots'][number];
export type ProjectRelative = z.output<typeof relative>;

const anyId = id.describe("A project's id, past or present, or that of any of its notices");

export const projectCalls = {
  'GET /workbenches/projects/{id}': {
    summary: "A project's timeline, state and lots",
    access: 'notice:get',
    input: z.object({ id: anyId }),
    output: project,
  },
  'POST /workbenches/projects/{id}/split': {
    summary: 'Move some notices out into a project of their own',
    access: 'project:edit',
    input: z.object({ id: anyId, noticeIds: listOf(id, 500).default([]) }),
    output: project,
    logged: true,
  },
  'POST /workbenches/projects/{id}/merge': {
    summary: 'Make two projects one',
    access: 'project:edit',
    input: z.object({
      id: anyId,
      other: z
        .string()
        .trim()
        .min(1, says('project.errors.otherRequired'))
        .max(2000)
        .describe("An id, or a notice's link"),
    }),
    output: project,
    logged: true,
  },
  'POST /workbenches/projects/{id}/reset': {
    summary: "Undo a project's splits and merges, and link its notices by the rules again",
    access: 'project:edit',
    input: z.object({ id: anyId }),
    output: project,
    logged: true,
  },
} as const satisfies Calls;
