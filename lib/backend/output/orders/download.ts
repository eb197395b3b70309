import { Failure } from '@/lib/backend/platform/core/failure';
import { CSV_TYPE, XLSX_TYPE } from '@/lib/backend/formats/sheet-writer';
import { readFile } from '@/lib/backend/platform/files/store';
import { download } from '@/lib/backend/platform/http/download';
import { markSubjectRead } from '@/lib/backend/messaging/inbox/notify';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { OrderFormat } from '@/lib/domain/orders';
import type { OrderContext } from './maker';
import { findOwnOrder } from './records';
import { checkMayOrder, checkStillReaches } from './rights';

const TYPES: Record<OrderFormat, string> = {
  xlsx: XLSX_TYPE,
  csv: CSV_TYPE,
  docx: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
};

export async function downloadOrder(context: OrderContext, id: string): Promise<Response> {
  const { db, actor, now } = context;
  const { kind, name, state, terms, fileId, reach } = await findOwnOrder(context, id);
  const { columns, format } = fromJson(terms);
  checkMayOrder(context, kind, columns);
  if (state !== 'ready' || !fileId || !reach) {
    throw new Failure('conflict', { key: state === 'expired' ? 'orders.errors.expired' : 'orders.errors.notReady' });
  }
  await checkStillReaches(db, actor.userId, fromJson(reach));
  await db
    .updateTable('orders')
    .set((row) => ({ downloads: row('downloads', '+', 1) }))
    .where('id', '=', id)
    .execute();
  await markSubjectRead(db, { userId: actor.userId, kind: 'order', subject: id }, now);
  return download({ name, type: TYPES[format], content: readFile(db, fileId) });
}
