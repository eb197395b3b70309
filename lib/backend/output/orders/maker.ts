import type { z } from 'zod';
import type { Actor } from '@/lib/backend/access/actor';
import type { Services } from '@/lib/backend/platform/services';
import type { Translate } from '@/lib/backend/platform/core/wording';
import { validate, type RawInput, storable } from '@/lib/backend/platform/http/input';
import type { OrderKind } from '@/lib/contract/order-kinds';
import type { Permission } from '@/lib/contract/permissions';
import type { OrderFormat } from '@/lib/domain/orders';
import type { Instant } from '@/lib/domain/time';
import type { MessageKey } from '@/messages';

/** A file is made as its owner: with their rights and in their language. */
export interface OrderContext extends Services {
  actor: Actor;
  now: Instant;
  t: Translate;
}

export interface Wanted<Query> {
  query: Query;
  /** Selected rows, or null for the whole result. */
  ids: string[] | null;
}

export interface MakingContext extends OrderContext {
  /** The full address of a page, from its path under the base path. */
  link(path: string): string;
  /** Reports how many rows are written. It throws once the order is cancelled. */
  advance(rows: number): Promise<void>;
}

export interface OfferedColumn {
  key: string;
  header: MessageKey;
  /** Left out until the user asks for it. */
  extra?: true;
  /** In every file, and so not offered. */
  always?: true;
  /** Offered only to those who hold this too. */
  access?: Permission;
}

/** Makes the files of one kind of order. For a list, `listExport` builds one. */
export interface Maker<Query = unknown> {
  query: z.ZodType<Query>;
  /** The usual one first. */
  formats: [OrderFormat, ...OrderFormat[]];
  columns?: OfferedColumn[];
  /** A few words that tell this file from others of its kind. They go into its name. */
  subject?(query: Query, context: OrderContext): string | undefined | Promise<string | undefined>;
  /** The exact number of rows. A report has none: it uses no quota, and is always made by the worker. */
  count?(wanted: Wanted<Query>, context: OrderContext): Promise<number>;
  write(
    wanted: Wanted<Query> & { title: string; columns: string[]; format: OrderFormat },
    context: MakingContext,
  ): AsyncIterable<Uint8Array>;
}

/** Checks a page's query as its own call would. */
export function parseQuery<Query>(maker: Maker<Query>, query = ''): Query {
  const given = new URLSearchParams(storable(query.replaceAll('%00', '')));
  const input: RawInput = Object.fromEntries(
    [...given].map(([name, value]) => [name, given.getAll(name).length > 1 ? given.getAll(name) : value]),
  );
  return validate(maker.query, input) as Query;
}

declare module '@/lib/backend/platform/services' {
  interface Registry {
    makers: Record<OrderKind, Maker>;
  }
}
