import { notify } from '@/lib/backend/messaging/inbox/notify';
import { Failure } from '@/lib/backend/platform/core/failure';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { LineDeletion } from '@/lib/backend/records/product-lines/edit';
import type { NoticeFilter } from '@/lib/contract/notice-query';
import { goneLines } from '@/lib/backend/records/product-lines/queries';
import { linesIn } from '@/lib/domain/market';

/** It would find nothing more. Without the line it would find far too much, so its owner must choose. */
export const pauseSubscriptionsOfLine: LineDeletion = async (tx, line, now) => {
  const all = await tx.selectFrom('subscriptions').selectAll().execute();
  for (const { id, ownerId, name, filter } of all.filter(({ filter }) =>
    linesIn(fromJson(filter)).includes(line.keyCode),
  )) {
    if ((await goneLines(tx, fromJson(filter))).length === 0) continue;
    await tx.updateTable('subscriptions').set({ enabled: 0 }).where('id', '=', id).execute();
    const title = { key: 'subscriptions.lineDeleted', values: { name, line: line.name } } as const;
    await notify(tx, { kind: 'lineDeleted', to: [ownerId], title, link: `/subscriptions/${id}` }, now);
  }
};

export async function checkLineExists(db: Db, filter: NoticeFilter): Promise<void> {
  const gone = await goneLines(db, filter);
  if (gone.length > 0)
    throw new Failure('conflict', { key: 'subscriptions.lineGone', values: { line: gone.join('、') } });
}
