import { Failure } from '@/lib/backend/platform/core/failure';
import { toJson } from '@/lib/backend/platform/core/json';
import type { Occasion } from '@/lib/backend/platform/services';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { stageOf } from '@/lib/domain/project-stages';
import { findLine } from './queries';
import { rematch } from './rematch';

interface Correction {
  noticeId: string;
  /** The main one first. Null hands the notice back to the model. */
  keyCodes: number[] | null;
  userId: string;
}

/** What is bought is the project's, so its other notices follow. An intention may list other purchases, and stands alone. */
export async function correctLines(
  tx: Db,
  { noticeId, keyCodes, userId }: Correction,
  occasion: Occasion,
): Promise<void> {
  await lockNotices(tx);
  for (const keyCode of keyCodes ?? []) await findLine(tx, keyCode);
  const members = await tx
    .selectFrom('notices')
    .select(['id', 'sortKey', 'type'])
    .where('projectId', '=', tx.selectFrom('notices').select('projectId').where('id', '=', noticeId))
    .execute();
  const notice = members.find(({ id }) => id === noticeId);
  if (!notice) throw new Failure('notFound', { key: 'notice.notFound' });
  const purchase = members.filter(({ type }) => stageOf(type) !== 'intention');
  for (const some of inSlices(purchase.includes(notice) ? purchase : [notice])) {
    const ids = some.map(({ id }) => id);
    await tx.deleteFrom('lineCorrections').where('noticeId', 'in', ids).execute();
    if (keyCodes) {
      const correction = { keyCodes: toJson([...new Set(keyCodes)]), userId, createdAt: occasion.now };
      await tx
        .insertInto('lineCorrections')
        .values(ids.map((id) => ({ noticeId: id, ...correction })))
        .execute();
    }
    await rematch(
      tx,
      some.map(({ sortKey }) => sortKey),
      occasion,
    );
  }
}
