import { z } from 'zod';
import { mayAccess } from '@/lib/backend/access/actor';
import { labelledTranslator } from '@/lib/backend/people/dictionaries/labels';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import type { Rewind } from '@/lib/backend/platform/jobs/rewind';
import { ownerAsActor } from '@/lib/backend/output/orders/rights';
import { daysToSend, newsOf } from './news';

/** It looks every morning, so a report that fell due while the workbench was down goes out late, and once. */
export const sendReports: Job<object> = {
  kind: 'sendReports',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '20 8 * * *',
  async run(_payload, { db, clock, settings, registry, signal, transact }) {
    const now = clock.now();
    for (const schedule of ['weekly', 'monthly'] as const) {
      const sentThrough = daysToSend(schedule, now)?.endDate ?? '';
      const due = await db
        .selectFrom('savedReports')
        .innerJoin('users', 'users.id', 'savedReports.ownerId')
        .selectAll('savedReports')
        .where('users.status', '=', 'active')
        .where('schedule', '=', schedule)
        .where('sentThrough', '<', sentThrough)
        .execute();
      for (const report of due) {
        signal.throwIfAborted();
        const owner = await ownerAsActor(db, report.ownerId);
        if (!mayAccess(owner, 'company:query')) continue;
        const news = await newsOf(
          { db, now, settings, registry, actor: owner, t: await labelledTranslator(db, owner.locale) },
          report,
        );
        await transact(async (tx) => {
          const { id, sentThrough: before } = report;
          const unsent = tx.updateTable('savedReports').where((row) => row.and({ id, schedule, sentThrough: before }));
          if (await unsent.set({ sentThrough }).returning('id').executeTakeFirst()) await notify(tx, news, now);
        });
      }
    }
  },
};

/** A report that went out before its week or month had ended goes again when it has. */
export const rewindReports: Rewind = async (tx, _by, now) => {
  for (const schedule of ['weekly', 'monthly'] as const) {
    const sentThrough = daysToSend(schedule, now)?.endDate ?? '';
    const early = tx
      .updateTable('savedReports')
      .where('schedule', '=', schedule)
      .where('sentThrough', '>', sentThrough);
    await early.set({ sentThrough }).execute();
  }
};
