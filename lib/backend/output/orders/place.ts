import { Failure } from '@/lib/backend/platform/core/failure';
import { newId } from '@/lib/backend/platform/core/ids';
import { enqueue } from '@/lib/backend/platform/jobs/queue';
import { lock } from '@/lib/backend/platform/store/dialect';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { ORDER_KINDS, type OrderKind } from '@/lib/contract/order-kinds';
import type { OrderRequest, PlacedOrder } from '@/lib/contract/orders';
import { MOST_ORDER_ROWS, OPEN_STATES, ROWS_AT_ONCE } from '@/lib/domain/orders';
import { formatDay, MINUTE } from '@/lib/domain/time';
import { fulfil } from './fulfil';
import { makeOrder } from './jobs';
import { parseQuery, type OrderContext } from './maker';
import { choicesFor } from './offer';
import { rowsLeftToday } from './quotas';
import { endAsFailed } from './records';
import { checkMayOrder } from './rights';
import type { Terms } from './tables';

type PlacingContext = OrderContext & { origin: string };

const MOST_OPEN = 5;
const LONGEST_SUBJECT = 40;
/** Windows refuses these in a file's name. */
const NOT_IN_NAMES = /[\\/:*?"<>|\s\p{C}]+/gu;

/** The one way to an export or a report, so that each is permitted, counted and recorded. */
export async function placeOrder(
  context: PlacingContext,
  request: OrderRequest,
  { onlyAtOnce = false } = {},
): Promise<PlacedOrder> {
  const { db, actor, now, t } = context;
  const { kind } = request;
  const maker = context.registry.makers[kind];
  checkMayOrder(context, kind, request.columns);
  const terms = await termsOf(context, request);
  const query = parseQuery(maker, terms.query);
  const rows = (await maker.count?.({ query, ids: terms.ids }, context)) ?? null;
  if (rows !== null) checkSize(rows, onlyAtOnce);
  const atOnce = onlyAtOnce || (rows !== null && rows <= ROWS_AT_ONCE);

  const id = newId();
  const subject = (await maker.subject?.(query, context))?.replace(NOT_IN_NAMES, ' ').slice(0, LONGEST_SUBJECT);
  const nameParts = [t(ORDER_KINDS[kind].title), subject?.trim().toWellFormed(), formatDay(now).replaceAll('-', '')];
  await db.transaction().execute(async (tx) => {
    await lock(tx, `orders:${actor.userId}`);
    await checkAllowance(tx, context, kind, rows ?? 0, atOnce);
    await tx
      .insertInto('orders')
      .values({
        ...{ id, kind, rows, ownerId: actor.userId, ownerName: actor.name, createdAt: now },
        ...{ state: 'queued', rowsDone: 0, downloads: 0 },
        name: `${nameParts.filter(Boolean).join('-')}.${terms.format}`,
        terms: toJson(terms),
      })
      .execute();
    // The worker gets a small order too, later, in case this process dies while making it.
    await enqueue(tx, makeOrder, { id }, { now, runAt: atOnce ? now + 2 * MINUTE : 0 });
  });
  if (!atOnce) return { id, state: 'queued' };
  try {
    return { id, state: (await fulfil(context, id)) ? 'ready' : 'cancelled' };
  } catch (error) {
    await endAsFailed(db, id, error instanceof Failure ? error.wording : { key: 'errors.serverFault' }, now);
    throw error;
  }
}

async function termsOf(context: PlacingContext, request: OrderRequest): Promise<Terms> {
  const { kind, query = '', ids, whole } = request;
  const choices = await choicesFor(context, kind);
  const { format = choices.format, columns = choices.columns.flatMap(({ key, chosen }) => (chosen ? key : [])) } =
    request;
  if (!choices.formats.includes(format)) throw new Failure('badInput', { key: 'input.notOffered' }, 'format');
  const unknown = columns.find((key) => !choices.columns.some((column) => column.key === key));
  if (unknown) throw new Failure('badInput', { key: 'exports.unknownColumn', values: { unknown } }, 'columns');
  return { query, ids: whole || !ids?.length ? null : ids, columns, format, origin: context.origin };
}

function checkSize(rows: number, onlyAtOnce: boolean): void {
  if (rows === 0) throw new Failure('badInput', { key: 'orders.errors.nothing' });
  if (rows > MOST_ORDER_ROWS) {
    throw new Failure('tooLarge', { key: 'orders.errors.tooMany', values: { rows, limit: MOST_ORDER_ROWS } });
  }
  if (onlyAtOnce && rows > ROWS_AT_ONCE) {
    throw new Failure('tooLarge', { key: 'orders.errors.notAtOnce', values: { rows, limit: ROWS_AT_ONCE } });
  }
}

async function checkAllowance(
  tx: Db,
  { actor, now }: OrderContext,
  kind: OrderKind,
  rows: number,
  atOnce: boolean,
): Promise<void> {
  const left = await rowsLeftToday(tx, actor, kind, now);
  if (left !== null && rows > left)
    throw new Failure('tooLarge', { key: 'orders.errors.quota', values: { rows, left } });
  const open = await tx
    .selectFrom('orders')
    .select('id')
    .where('ownerId', '=', actor.userId)
    .where('state', 'in', OPEN_STATES)
    .execute();
  // A full queue must not keep its owner from a quick export.
  if (open.length >= MOST_OPEN + Number(atOnce)) {
    throw new Failure('tooFrequent', { key: 'orders.errors.busy', values: { limit: MOST_OPEN } });
  }
}
