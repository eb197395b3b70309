import { z } from 'zod';
import type { Calls } from './call';
import { facts } from './facts';
import { id } from './fields';

const words = z.string().nullable();
const fen = z.int().nullable().describe('Whole fen');
const link = words.describe('The page and place of its passage');

const row = z.object({ key: z.string().describe('Stays the same while its text does'), text: z.string(), link });

const check = row.extend({
  verdict: z.enum(['met', 'unmet', 'check']).describe('`check`: the company record does not settle it'),
  note: words.describe('Why'),
});

const date = z.object({
  name: z.enum(['documentDeadline', 'questionDeadline', 'siteVisit', 'bondDeadline', 'bidDeadline']),
  time: z.string(),
  daysLeft: z.int().describe('0 on the last day, and -1 once it has passed'),
  link,
});

const contract = z.object({
  name: z.string(),
  buyer: words,
  amount: fen,
  day: words,
  noticeId: words.describe('Null for one from the company record'),
});

const card = z.object({
  noticeId: z.string().describe('The call that it was read from'),
  title: z.string(),
  ...facts.pick({
    scope: true,
    budget: true,
    bond: true,
    evaluationMethod: true,
    scoreSplit: true,
    paymentTerms: true,
    servicePeriod: true,
  }).shape,
  links: z.record(z.string(), z.string()).describe("Where each of those facts' passage is"),
  dates: z.array(date).describe('The earliest first'),
  checks: z.array(check).describe('The conditions that were found, the unmet first. There may be others'),
  hasRecord: z.boolean().describe('The company record has entries'),
  contracts: z
    .array(contract)
    .nullable()
    .describe('Ours that may do as past work. Null where none is asked for or scored'),
  amendedBy: words.describe('The latest correction since the call. Only its dates and budget are taken in'),
  recognised: z.boolean().describe('Some of it was read from a picture'),
  isSuspended: z.boolean().describe('Its dates are to be announced'),
  hasDocument: z.boolean().describe('A tender document was read'),
  scoring: z.array(facts.shape.scoring.element.extend({ link })),
  voids: z.array(row),
});

export const shares = z.object({
  count: z.int().describe('The awards that state both sums'),
  median: z.number().nullable().describe('Of the award as a share of its budget. Null with fewer than 5'),
  low: z.number().nullable().describe('About four in five lie between `low` and `high`. Null with fewer than 20'),
  high: z.number().nullable(),
});

const likeness = z.enum(['subject', 'buyer', 'line', 'place', 'size']);

const award = z.object({
  noticeId: z.string(),
  title: z.string(),
  day: z.string(),
  buyer: words,
  winner: words,
  budget: z.int(),
  amount: z.int(),
  alike: z.array(likeness),
  quotes: z.array(z.object({ name: z.string(), amount: z.int() })).describe("The other bidders' prices"),
});

const price = shares.extend({
  budget: fen,
  close: z.int().describe('How many of them share the subject, the buyer or the product line'),
  awards: z.array(award).describe('The most alike first'),
  pricePoints: z.number().nullable().describe("The price's points, where it scores as the lowest bid over ours"),
});

export type DecisionCard = z.output<typeof card>;
export type Check = z.output<typeof check>;
export type PastContract = z.output<typeof contract>;
export type Shares = z.output<typeof shares>;
export type Likeness = z.output<typeof likeness>;
export type LikeAward = z.output<typeof award>;
export type PriceAdvice = z.output<typeof price>;

const ofNotice = { access: 'notice:get', input: z.object({ id }) } as const;

export const decisionCalls = {
  'GET /workbenches/decision/card/{id}': {
    ...ofNotice,
    summary: "What decides a bid on a call, or on the latest call of a notice's project. Null where there is none",
    output: card.nullable(),
  },
  'GET /workbenches/decision/price/{id}': {
    ...ofNotice,
    summary: 'Earlier awards like a call, and the share of their budgets that won them',
    output: price,
  },
  'GET /workbenches/decision/checklist/{id}': {
    ...ofNotice,
    summary: "A call's conditions, dates, voiding clauses and scoring as a sheet for the bid team",
    output: 'download',
  },
} as const satisfies Calls;
