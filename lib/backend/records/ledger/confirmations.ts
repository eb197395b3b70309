import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import type { Fen } from '@/lib/domain/money';

/** Whether staff vouched for this very sum in one of these notices. */
export type IsConfirmed = (noticeIds: string[], amount: Fen) => boolean;

export async function confirmationsOf(db: Db, noticeIds: string[]): Promise<IsConfirmed> {
  const confirmed = new Set<string>();
  for (const ids of inSlices(noticeIds)) {
    const rows = await db.selectFrom('confirmedAmounts').selectAll().where('noticeId', 'in', ids).execute();
    for (const { noticeId, amount } of rows) confirmed.add(`${noticeId} ${amount}`);
  }
  return (ids, amount) => ids.some((id) => confirmed.has(`${id} ${amount}`));
}
