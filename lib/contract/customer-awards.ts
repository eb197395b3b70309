import { z } from 'zod';
import { OUTCOMES } from '@/lib/domain/customers';
import { REASONS } from '@/lib/domain/pursuits';
import type { Calls } from './call';
import { id, noOutput, optional, text } from './fields';
import { ledgerFilter, totals } from './ledger-query';
import { pageOf, pageQuery } from './paging';
import { lotRow } from './statistics';

const outcome = z.enum(OUTCOMES);
const reason = z.enum(REASONS);

export const awardQuery = ledgerFilter.safeExtend({
  ...pageQuery.shape,
  customerId: optional(id),
  managerId: optional(id),
  outcome: optional(z.enum([...OUTCOMES, 'others'])).describe('`others` is all that we did not win'),
  reason: optional(reason),
  sortField: optional(z.enum(['day', 'amount'])),
});

const award = lotRow.extend({
  outcome,
  ground: z.enum(['answer', 'notice', 'pursuit']).nullable().describe('What the outcome rests on'),
  reason: reason.nullable(),
  note: z.string().nullable(),
  answeredBy: z.string().nullable(),
  customers: z.array(z.object({ id: z.string(), name: z.string(), manager: z.string() })),
});

const answer = z.object({
  id: text(100).describe("The award's"),
  outcome: optional(outcome.exclude(['unknown'])).describe('Without it, the recorded answer is taken back'),
  reason: optional(reason),
  note: optional(text(500)),
});

const awardPage = pageOf(award).extend({
  outcomes: z.array(totals.extend({ outcome })).describe('Of all that the query finds, `outcome` and `reason` aside'),
  usIsDefined: z.boolean(),
});

export type Award = z.output<typeof award>;
export type AwardQuery = z.output<typeof awardQuery>;
export type AwardPage = z.output<typeof awardPage>;
export type AwardAnswer = z.output<typeof answer>;

export const customerAwardCalls = {
  'GET /workbenches/customer/awards': {
    summary: "The lots awarded by the customers in the caller's data scope, each won, lost, not bid for or unknown",
    access: 'customer:query',
    input: awardQuery,
    output: awardPage,
  },
  'POST /workbenches/customer/answerAward': {
    summary: 'Record how we fared in an award, and why',
    access: 'customer:edit',
    logged: true,
    input: answer,
    output: noOutput,
  },
} as const satisfies Calls;
