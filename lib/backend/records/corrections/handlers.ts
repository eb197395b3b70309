import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import { refreshNotices } from '@/lib/backend/records/notices/refresh';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { toJson } from '@/lib/backend/platform/core/json';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';
import type { correctionCalls, FactValue } from '@/lib/contract/corrections';
import { parseCorrection } from './values';

export const correctionHandlers: Handlers<typeof correctionCalls> = {
  'POST /workbenches/correction/add': async (
    { noticeId, fact, value: written = '', note },
    { db, actor, now, registry },
  ) => {
    const value = toJson(parseCorrection(fact, written));
    await db.transaction().execute(async (tx) => {
      await lockNotices(tx);
      const reading = await tx
        .selectFrom('readings')
        .select('facts')
        .where('noticeId', '=', noticeId)
        .executeTakeFirst();
      if (!reading) throw new Failure('notFound', { key: 'notice.notFound' });
      const previous = toJson<FactValue>(storedFacts(reading.facts)[fact]);
      if (value === previous) throw new Failure('badInput', { key: 'corrections.unchanged' }, 'value');
      await tx
        .insertInto('corrections')
        .values({ noticeId, fact, value, previous, note, userId: actor.userId, createdAt: now })
        .execute();
      await refreshNotices(tx, [noticeId], { now, registry });
    });
    return null;
  },

  'POST /workbenches/correction/undo': async ({ id }, { db, actor, now, registry }) => {
    await db.transaction().execute(async (tx) => {
      await lockNotices(tx);
      const undone = await tx
        .updateTable('corrections')
        .set({ undoneBy: actor.userId, undoneAt: now })
        .where('id', '=', id)
        .where('undoneAt', 'is', null)
        .returning('noticeId')
        .executeTakeFirst();
      if (!undone) throw new Failure('notFound', { key: 'corrections.notFound' });
      await refreshNotices(tx, [undone.noticeId], { now, registry });
    });
    return null;
  },
};
