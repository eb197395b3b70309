import { z } from 'zod';
import { SUBSCRIPTION_MODES } from '@/lib/domain/subscriptions';
import type { Calls } from './call';
import { flag, id, instant, listOf, noInput, noOutput, optional, says, text } from './fields';
import { noticeFilter } from './notice-query';
import { noticeRow } from './notices';
import { pageOf, pageQuery } from './paging';

const mode = z.enum(SUBSCRIPTION_MODES);
const conditions = z.array(z.string()).describe('The filter in words');

const subscription = z.object({
  id: z.string(),
  name: z.string(),
  filter: noticeFilter,
  conditions,
  mode,
  channels: z.array(z.object({ id: z.string(), label: z.string(), failing: z.boolean() })),
  enabled: z.boolean(),
  recentHits: z.int().describe('New notices that it caught in the last 30 days'),
});

const preview = z.object({
  filter: noticeFilter.describe('Without what holds only for today, such as dates'),
  dropped: z.boolean(),
  conditions,
  name: z.string().describe('A suggestion'),
  totalRows: z.int(),
  totalCapped: z.boolean(),
  link: z.string().describe('The search that shows these hits'),
});

const briefNotice = noticeRow.omit({ fit: true, folded: true, lotsOf: true, stray: true });

const digest = z.object({
  id: z.string(),
  createdAt: instant,
  sections: z.array(
    z.object({ heading: z.string(), total: z.int(), link: z.string().nullable(), rows: z.array(briefNotice) }),
  ),
});

export type Subscription = z.output<typeof subscription>;
export type SubscriptionPreview = z.output<typeof preview>;
export type BriefNotice = z.output<typeof briefNotice>;
export type Digest = z.output<typeof digest>;

export const subscriptionCalls = {
  'GET /subscriptions/list': {
    summary: "One's own subscriptions",
    access: 'notice:query',
    input: noInput,
    output: z.array(subscription),
  },
  'GET /subscriptions/detail': {
    summary: 'One of them',
    access: 'notice:query',
    input: z.object({ id }),
    output: subscription,
  },
  'POST /subscriptions/preview': {
    summary: 'What a search would be saved as, and its hits in the last 30 days',
    access: 'notice:query',
    input: noticeFilter,
    output: preview,
  },
  'POST /subscriptions/save': {
    summary: 'Subscribe to a search, or change a subscription',
    access: 'notice:query',
    logged: true,
    input: z.object({
      id: optional(id),
      name: text(30),
      filter: noticeFilter,
      mode,
      channels: listOf(id, 21)
        .refine((chosen) => chosen.length > 0, says('subscriptions.noChannel'))
        .describe("`bell`, and ids of one's own channels"),
    }),
    output: z.object({ id: z.string() }),
  },
  'POST /subscriptions/switch': {
    summary: 'Pause or resume a subscription',
    access: 'notice:query',
    logged: true,
    input: z.object({ id, enabled: flag }),
    output: noOutput,
  },
  'POST /subscriptions/delete': {
    summary: 'Delete a subscription, with its feed address',
    access: 'notice:query',
    logged: true,
    input: z.object({ id }),
    output: noOutput,
  },
  'GET /subscriptions/hits': {
    summary: 'What a subscription caught in the last 30 days, the latest first',
    access: 'notice:query',
    input: pageQuery.extend({ id }),
    output: pageOf(briefNotice),
  },
  'GET /subscriptions/digest': {
    summary: "One of one's digests of the last 30 days, by default the latest. Null when there is none",
    access: 'notice:query',
    input: z.object({ id: optional(id) }),
    output: digest.nullable(),
  },
  'POST /subscriptions/digest': {
    summary: "Make and send one's digest now",
    access: 'notice:query',
    input: noInput,
    output: noOutput,
  },
  'GET /feeds/subscription/{token}': {
    summary: "A subscription's newest notices as an Atom feed. The token is its only key",
    access: 'public',
    input: z.object({ token: text(100) }),
    output: 'download',
  },
} as const satisfies Calls;
