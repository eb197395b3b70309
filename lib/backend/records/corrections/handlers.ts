import { readingAside } from '@/lib/backend/records/notices/aside';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Handlers } from '@/lib/backend/access/handler';
import { refreshNotices } from '@/lib/backend/records/notices/refresh';
import { lockNotices } from '@/lib/backend/records/notices/write';
import { toJson } from '@/lib/backend/platform/core/json';
import type { correctionCalls } from '@/lib/contract/corrections';
import { valueAt } from '@/lib/backend/records/notices/corrected/slots';
import { presentFacts } from '@/lib/backend/records/notices/stored-facts';
import { parseCorrection, slotIn } from './values';

export const correctionHandlers: Handlers<typeof correctionCalls> = {
  'POST /workbenches/correction/add': async (input, { db, actor, now, registry }) => {
    const { noticeId, fact, value: written = '', note } = input;
    await readingAside(db)(async (tx) => {
      await lockNotices(tx);
      const notice = await tx
        .selectFrom('notices')
        .innerJoin('readings', 'noticeId', 'id')
        .select(['facts', 'amended', 'bidDeadline', 'documentDeadline'])
        .where('id', '=', noticeId)
        .executeTakeFirst();
      if (!notice) throw new Failure('notFound', { key: 'notice.notFound' });
      const facts = presentFacts(notice);
      const slot = slotIn(facts, input);
      const [value, previous] = [toJson(parseCorrection(slot, written)), toJson(valueAt(facts, slot))];
      if (value === previous) throw new Failure('badInput', { key: 'corrections.unchanged' }, 'value');
      const cell = slot.cell && toJson(slot.cell);
      await tx
        .insertInto('corrections')
        .values({ noticeId, fact, cell, value, previous, note, userId: actor.userId, createdAt: now })
        .execute();
      await refreshNotices(tx, [noticeId], { now, registry });
    });
    return null;
  },

  'POST /workbenches/correction/undo': async ({ id }, { db, actor, now, registry }) => {
    await readingAside(db)(async (tx) => {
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
