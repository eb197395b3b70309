import type { Reach } from '@/lib/backend/access/reach';
import type { Json } from '@/lib/backend/platform/core/json';
import type { OrderKind } from '@/lib/contract/order-kinds';
import type { OrderFormat, OrderState } from '@/lib/domain/orders';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';

/** All that is needed to make an order's file again. */
export interface Terms {
  query: string;
  ids: string[] | null;
  columns: string[];
  format: OrderFormat;
  /** Where the user reached the workbench, for the file's links. */
  origin: string;
}

export interface OrderRow {
  id: string;
  kind: OrderKind;
  name: string;
  terms: Json<Terms>;
  /** An order is a record, so it outlives its owner. */
  ownerId: string | null;
  ownerName: string;
  state: OrderState;
  /** The one try that may still write to it. */
  runId: string | null;
  rows: number | null;
  rowsDone: number;
  /** The rights that its file was made with. */
  reach: Json<Reach> | null;
  fileId: string | null;
  size: number | null;
  downloads: number;
  error: Json<Wording> | null;
  createdAt: Instant;
  finishedAt: Instant | null;
  expiresAt: Instant | null;
}

declare module '@/lib/backend/platform/store/schema' {
  interface Schema {
    orders: OrderRow;
    exportQuotas: { roleId: string; rowsADay: number };
  }
}
