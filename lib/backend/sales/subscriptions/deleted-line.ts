import { notify } from '@/lib/backend/messaging/inbox/notify';
import { Failure } from '@/lib/backend/platform/core/failure';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { LineDeletion } from '@/lib/backend/records/product-lines/edit';
import type { NoticeFilter } from '@/lib/contract/notice-query';

/** It would find nothing more. Without the line it would find far too much, so its owner must choose. */
export const pauseSubscriptionsOfLine: LineDeletion = async (tx, line, now) => {
  const all = await tx.selectFrom('subscriptions').selectAll().execute();
  for (const { id, ownerId, name } of all.filter(({ filter }) => fromJson(filter).keyCode === line.keyCode)) {
    await tx.updateTable('subscriptions').set({ enabled: 0 }).where('id', '=', id).execute();
    const title = { key: 'subscriptions.lineDeleted', values: { name, line: line.name } } as const;
    await notify(tx, { kind: 'lineDeleted', to: [ownerId], title, link: `/subscriptions/${id}` }, now);
  }
};

export async function checkLineExists(db: Db, { keyCode }: NoticeFilter): Promise<void> {
  if (keyCode === undefined) return;
  const line = await db.selectFrom('productLines').selectAll().where('keyCode', '=', keyCode).executeTakeFirst();
  if (line?.deletedAt) throw new Failure('conflict', { key: 'subscriptions.lineGone', values: { line: line.name } });
}
