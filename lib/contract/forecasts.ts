import { z } from 'zod';
import { FORECAST_KINDS, FORECAST_STATES, FORECAST_VIEWS } from '@/lib/domain/forecasts';
import { INDUSTRIES } from '@/lib/domain/industries';
import type { Calls } from './call';
import { day, id, listOf, noInput, numeric, optional, says } from './fields';
import { keyword, regionCodes } from './notice-query';
import { pageOf, pageQuery } from './paging';
import { marketFilter } from './product-lines';

const MOST_WORDS = 20;

/** The filters that the lists of forecasts and of planned works share. */
export const leadFilter = z.object({
  keyword: keyword
    .refine((words = '') => words.split(/\s+/).length <= MOST_WORDS, says('forecasts.tooManyWords'))
    .describe('Each word must occur in the name, the description or the buyer'),
  region: optional(regionCodes).describe('A division includes those inside it'),
  ...marketFilter,
  minAmount: optional(numeric(z.number().min(0).max(1e9))).describe('In 万元'),
});

export const forecastFilter = leadFilter.extend({
  kind: optional(z.enum(FORECAST_KINDS)),
  state: optional(z.enum(FORECAST_VIEWS)).describe('`open` unless given. `judged` and `hit` are behind the hit rate'),
  industry: optional(listOf(z.enum(INDUSTRIES), INDUSTRIES.length)),
  withinDays: optional(numeric(z.int().min(0).max(3650))).describe(
    'Its window has opened, or opens within so many days',
  ),
  madeSince: optional(day).describe('Its notice was published on or after this day'),
  companyId: optional(id).describe('Only those of this buyer'),
  supplierId: optional(id).describe('Only those that this company supplied last'),
});

export const forecastQuery = forecastFilter.extend({
  ...pageQuery.shape,
  sortField: optional(z.enum(['window', 'amount', 'madeOn'])).describe('The soonest first, unless given'),
});

const party = z.object({ id: z.string().nullable(), name: z.string() });

const noticeRef = z.object({ id: z.string(), title: z.string(), day: z.string() });

const grounds = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('intention'), expectedMonth: z.string().nullable() }),
  z.object({
    kind: z.literal('contract'),
    period: z.string().nullable().describe('The service period, as written'),
    endsOn: z.string(),
    estimated: z.boolean().describe('The period was counted from the award, for want of a starting day'),
  }),
  z.object({
    kind: z.literal('recurring'),
    years: z.int().describe('How many years running it was bought'),
    lastOn: z.string(),
  }),
]);

const forecast = z.object({
  id: z.string(),
  kind: z.enum(FORECAST_KINDS),
  state: z.enum(FORECAST_STATES),
  name: z.string(),
  need: z.string().nullable(),
  buyer: z.string().nullable(),
  buyerId: z.string().nullable(),
  region: z.string().nullable(),
  regionName: z.string().nullable(),
  amount: z.int().nullable().describe("In fen: an intention's budget, else the last purchase's award or budget"),
  windowStart: z.string().nullable().describe('The days between which the call is expected'),
  windowEnd: z.string().nullable(),
  overdue: z.boolean().describe('It is open, and its window has passed'),
  suppliers: z.array(party).describe('Who won it last'),
  grounds,
  noticeId: z.string().describe('The notice that it rests on'),
  madeOn: z.string().describe('When that was published'),
  closedById: z.string().nullable().describe('The call or award that closed it'),
  closedOn: z.string().nullable(),
  sample: z.boolean(),
});

const hitRate = z.object({
  judged: z.int().describe('Yearly forecasts whose window has passed'),
  hits: z.int(),
  rate: z.number().nullable().describe('From 0 to 1. Null while too few are judged'),
  sample: z.boolean().describe('Measured on the sample, as there are no real notices'),
});

const pastPurchase = noticeRef.extend({
  budget: z.int().nullable(),
  resultOn: z.string().nullable(),
  resultId: z.string().nullable().describe('The notice that names its winners'),
  winners: z.array(party),
  amount: z.int().nullable().describe('In fen. Null unless every lot has one'),
  share: z.number().nullable().describe('The amount over the budget, where the two can be compared'),
  likeBy: z.enum(['subject', 'productLine']),
});

const history = z.array(pastPurchase).describe("The buyer's like purchases, the latest first");

const rival = party.extend({
  wins: z.array(noticeRef.extend({ sameBuyer: z.boolean() })).describe('Like purchases that it won, the latest first'),
  bids: z.array(noticeRef).describe("This buyer's like purchases in which it bid and lost"),
});

const outlook = z.object({
  history,
  rivals: z.array(rival).describe('The likeliest first. Empty once the project has a result'),
  similar: z.array(
    noticeRef.extend({ buyer: z.string().nullable(), region: z.string().nullable(), amount: z.int().nullable() }),
  ),
});

const intention = z.object({
  notice: noticeRef.extend({
    source: z.string().nullable(),
    buyer: z.string().nullable(),
    region: z.string().nullable(),
  }),
  items: z.array(forecast),
});

export type LeadFilter = z.output<typeof leadFilter>;
export type ForecastFilter = z.output<typeof forecastFilter>;
export type ForecastQuery = z.output<typeof forecastQuery>;
export type Forecast = z.output<typeof forecast>;
export type Grounds = z.output<typeof grounds>;
export type Party = z.output<typeof party>;
export type HitRate = z.output<typeof hitRate>;
export type PastPurchase = z.output<typeof pastPurchase>;
export type Rival = z.output<typeof rival>;
export type Outlook = z.output<typeof outlook>;
export type Intention = z.output<typeof intention>;

export const forecastCalls = {
  'POST /workbenches/forecast/intention/search': {
    summary: 'Forecasts of all three kinds: intentions, contracts that are ending, and yearly purchases',
    access: 'notice:query',
    input: forecastQuery,
    output: pageOf(forecast),
  },
  'GET /workbenches/forecast/hitRate': {
    summary: "How the yearly forecasts fared on this installation's notices, and how many buyers await working out",
    access: 'notice:query',
    input: noInput,
    output: hitRate.extend({ waiting: z.int() }),
  },
  'GET /workbenches/forecast/project/forecast/{id}': {
    summary: 'One forecast',
    access: 'notice:get',
    input: z.object({ id }),
    output: forecast,
  },
  'GET /workbenches/straw/subject/forecast/{id}': {
    summary: "A published intention with all its items. The id is the notice's, or one item's",
    access: 'notice:get',
    input: z.object({ id }),
    output: intention,
  },
  'POST /workbenches/straw/subject/forecast/history': {
    summary: "The buyer's like purchases, with who won them. The id is a forecast's or a notice's",
    access: 'notice:get',
    input: z.object({ id }),
    output: history,
  },
  'GET /workbenches/straw/subject/outlook/{id}': {
    summary:
      "What decides a bid: the buyer's like purchases, likely rivals and similar notices. For a notice or a forecast",
    access: 'notice:get',
    input: z.object({ id }),
    output: outlook,
  },
} as const satisfies Calls;
