import type { Updateable } from 'kysely';
import { addressFor } from '@/lib/backend/platform/config/address';
import { readConfig } from '@/lib/backend/platform/config/store';
import { newId } from '@/lib/backend/platform/core/ids';
import type { Services } from '@/lib/backend/platform/services';
import { labelledTranslator } from '@/lib/backend/people/dictionaries/labels';
import { deleteFile, MEGABYTE, saveFile } from '@/lib/backend/platform/files/store';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { ORDER_KINDS } from '@/lib/contract/order-kinds';
import { OPEN_STATES } from '@/lib/domain/orders';
import { DAY } from '@/lib/domain/time';
import { orderConfig } from './config';
import { parseQuery, type MakingContext } from './maker';
import { checkMayOrder, dataReachOf, ownerAsActor } from './rights';
import type { OrderRow } from './tables';

const LARGEST_FILE = 1024 * MEGABYTE;

/** The order was cancelled, or a later try has taken it over. */
class Superseded extends Error {}

interface Attendance {
  signal?: AbortSignal;
  /** Runs in the transaction that makes the order ready. */
  onReady?(tx: Db, order: OrderRow): Promise<void>;
}

/** Makes an open order's file from its start, and tells whether this try was the one that did. */
export async function fulfil(services: Services, id: string, { signal, onReady }: Attendance = {}): Promise<boolean> {
  const { db, clock } = services;
  const runId = newId();
  const order = await db
    .updateTable('orders')
    .set({ state: 'running', runId, rowsDone: 0 })
    .where('id', '=', id)
    .where('state', 'in', OPEN_STATES)
    .returningAll()
    .executeTakeFirst();
  if (!order) return false;

  async function update(tx: Db, changes: Updateable<OrderRow>): Promise<OrderRow> {
    const held = tx.updateTable('orders').where((where) => where.and({ id, runId, state: 'running' }));
    return held
      .set(changes)
      .returningAll()
      .executeTakeFirstOrThrow(() => new Superseded());
  }

  let rowsDone = 0;
  async function advance(rows: number): Promise<void> {
    signal?.throwIfAborted();
    await update(db, { rowsDone: (rowsDone = rows) });
  }

  let fileId: string | undefined;
  try {
    const { content, reach } = await contentOf(services, order, advance);
    const file = await saveFile(
      services,
      { name: order.name, ownerId: order.ownerId, maxBytes: LARGEST_FILE },
      content,
    );
    fileId = file.id;
    const { keptDays } = await readConfig(services, orderConfig);
    const now = clock.now();
    await db.transaction().execute(async (tx) => {
      const ready = await update(tx, {
        ...{ state: 'ready', fileId, reach, size: file.size, rows: order.rows && rowsDone },
        ...{ finishedAt: now, expiresAt: now + keptDays * DAY },
      });
      await onReady?.(tx, ready);
    });
    return true;
  } catch (error) {
    if (fileId) await deleteFile(db, fileId);
    if (error instanceof Superseded) return false;
    throw error;
  }
}

async function contentOf(
  services: Services,
  { kind, ownerId, terms, createdAt }: OrderRow,
  advance: MakingContext['advance'],
): Promise<{ content: AsyncIterable<Uint8Array>; reach: OrderRow['reach'] }> {
  const { query, origin, ...wanted } = fromJson(terms);
  const actor = await ownerAsActor(services.db, ownerId);
  checkMayOrder({ ...services, actor }, kind, wanted.columns);
  const maker = services.registry.makers[kind];
  const t = await labelledTranslator(services.db, actor.locale);
  const address = await addressFor({ ...services, origin });
  const link = (path: string): string => address + path;
  return {
    reach: toJson(await dataReachOf(services.db, actor.userId)),
    content: maker.write(
      { ...wanted, query: parseQuery(maker, query), title: t(ORDER_KINDS[kind].title) },
      // "The last week" means what it did when the order was placed.
      { ...services, actor, t, link, advance, now: createdAt },
    ),
  };
}
