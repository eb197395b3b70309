import { z } from 'zod';
import { ORDER_FORMATS, ORDER_STATES } from '@/lib/domain/orders';
import { MAX_PAGE_SIZE } from '@/lib/domain/wire';
import type { Calls } from './call';
import { question } from './ecosystem';
import { flag, id, instant, listOf, noInput, noOutput, numeric, optional, says, text } from './fields';
import { ORDER_KINDS, type OrderKind } from './order-kinds';
import { pageOf, pageQuery } from './paging';
import { ledgerFilter } from './ledger-query';

const kind = z.enum(Object.keys(ORDER_KINDS) as [OrderKind]);
const format = z.enum(ORDER_FORMATS);
const state = z.enum(ORDER_STATES);
const byId = z.object({ id });

const content = z.object({
  kind,
  query: optional(z.string().max(8000)).describe("The input of the kind's list call, as a URL's query"),
});

const orderRequest = content.extend({
  ids: optional(listOf(text(200), MAX_PAGE_SIZE)).describe('Only these rows of the result'),
  whole: optional(flag).describe('The whole result, whatever `ids` says'),
  columns: optional(listOf(id, 100).refine((keys) => keys.length > 0, says('exports.noColumns'))).describe(
    "The caller's last choice unless given",
  ),
  format: optional(format),
});

const offer = z.object({
  rows: z.int().nullable().describe('Exact. Null for a report'),
  formats: z.array(format),
  format,
  columns: z.array(z.object({ key: z.string(), header: z.string(), usual: z.boolean(), chosen: z.boolean() })),
  rowsLeft: z.int().nullable().describe("What is left of today's quota, if there is one"),
  keptDays: z.int(),
});

const order = z.object({
  id: z.string(),
  kind,
  name: z.string().describe("The file's name"),
  state,
  owner: z.string(),
  own: z.boolean().describe('Only the one who placed an order can download it or run it again'),
  rows: z.int().nullable(),
  rowsDone: z.int(),
  size: z.int().nullable().describe('In bytes'),
  downloads: z.int(),
  createdAt: instant,
  finishedAt: instant.nullable(),
  expiresAt: instant.nullable(),
});

const orderDetail = order.extend({
  source: z.string().describe('The address of the page that shows the same content'),
  selected: z.boolean().describe('It holds selected rows only'),
  columns: z.array(z.string()).describe('Their headers'),
  error: z.string().nullable(),
  ahead: z.int().describe('While it is queued: the orders before it'),
});

const placed = z.object({ id: z.string(), state });

const quota = z.object({ id: z.string(), name: z.string(), staff: z.int(), rowsADay: z.int().nullable() });

export type OrderContent = z.output<typeof content>;
export type OrderRequest = z.output<typeof orderRequest>;
export type Offer = z.output<typeof offer>;
export type Order = z.output<typeof order>;
export type OrderDetail = z.output<typeof orderDetail>;
export type PlacedOrder = z.output<typeof placed>;
export type Quota = z.output<typeof quota>;

// Each kind has its own permission, which `backend/orders/rights.ts` checks.
export const orderCalls = {
  'GET /workbenches/order/offer': {
    summary: 'What an export would hold, and the columns and formats to choose from',
    access: 'signedIn',
    input: content,
    output: offer,
  },
  'POST /workbenches/order/add': {
    summary: 'Order an export or a report. A small export is ready when the call answers',
    access: 'signedIn',
    input: orderRequest,
    output: placed,
    logged: true,
  },
  'GET /workbenches/order/export': {
    summary: 'Order a small export and download it, in one step',
    access: 'signedIn',
    input: orderRequest,
    output: 'download',
    logged: true,
  },
  'GET /workbenches/company/TopTen/createOrder': {
    summary: "Order a workbook of a filter's ten largest buyers and winners. With `buyerId`, those are its suppliers",
    access: 'company:export',
    input: ledgerFilter,
    output: placed,
    logged: true,
  },
  'GET /workbenches/winbidder/export': {
    summary: 'The ranking as a sheet. It is an order, and counts towards the quota',
    access: 'company:export',
    input: question.extend({ format: optional(z.enum(['xlsx', 'csv'])) }),
    output: 'download',
  },
  'GET /workbenches/order/page': {
    summary: "The orders within the caller's data scope, newest first",
    access: 'signedIn',
    input: pageQuery.extend({ kind: optional(kind), state: optional(state), owner: optional(text(50)) }),
    output: pageOf(order),
  },
  'GET /workbenches/order/detail/{id}': {
    summary: 'One order, with its progress',
    access: 'signedIn',
    input: byId,
    output: orderDetail,
  },
  'GET /workbenches/order/download/{id}': {
    summary: "An order's file, for its owner, while they hold the rights that it was made with",
    access: 'signedIn',
    input: byId,
    output: 'download',
    logged: true,
  },
  'POST /workbenches/order/cancel': {
    summary: 'Cancel an order that has not ended',
    access: 'signedIn',
    input: byId,
    output: noOutput,
    logged: true,
  },
  'POST /workbenches/order/again': {
    summary: "Place the same order again, on today's data",
    access: 'signedIn',
    input: byId,
    output: placed,
    logged: true,
  },
  'GET /workbenches/exportQuota/list': {
    summary: 'The roles that may export, each with its quota',
    access: 'exportQuota:edit',
    input: noInput,
    output: z.array(quota),
  },
  'POST /workbenches/exportQuota/edit': {
    summary: 'Set how many rows each holder of a role may export in a day. With none given there is no limit',
    access: 'exportQuota:edit',
    input: z.object({ id, rowsADay: optional(numeric(z.int().min(0).max(100_000_000))) }),
    output: noOutput,
    logged: true,
  },
} as const satisfies Calls;
