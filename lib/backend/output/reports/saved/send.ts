import { z } from 'zod';
import { mayAccess } from '@/lib/backend/access/actor';
import { labelledTranslator } from '@/lib/backend/people/dictionaries/labels';
import { notify, verbatim, type News } from '@/lib/backend/messaging/inbox/notify';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import type { Rewind } from '@/lib/backend/platform/jobs/rewind';
import { ownerAsActor } from '@/lib/backend/output/orders/rights';
import { selectLedger } from '@/lib/backend/analysis/statistics/filter';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Schema } from '@/lib/backend/platform/store/schema';
import { daysOfReport, type Days, type Schedule } from '@/lib/domain/report-periods';
import { toQuery } from '@/lib/domain/route';
import type { Instant } from '@/lib/domain/time';
import { linkedMarket } from '@/lib/domain/market';
import { compare, totalSentences } from '../blocks/totals';
import { scopeOf, type Reporter } from '../scope';

const LARGEST = 5;

/** The last whole week or month. */
export function daysToSend(schedule: Schedule, now: Instant): Days | null {
  return schedule === 'none' ? null : daysOfReport({ span: schedule === 'weekly' ? 'lastWeek' : 'lastMonth' }, now);
}

/** The report's totals and largest awards, with a link to it that keeps its dates. */
export async function newsOf(context: Reporter, report: Schema['savedReports']): Promise<News> {
  const query = { ...fromJson(report.query), ...daysToSend(report.schedule, context.now) };
  const scope = scopeOf(context, query);
  const largest = selectLedger(scope, { ...scope.filter, amounts: 'known' }).select('noticeId');
  const [comparison, lots] = await Promise.all([
    compare(scope),
    largest.orderBy('amount', 'desc').limit(LARGEST).execute(),
  ]);
  const sentences = totalSentences(scope, comparison).map(({ text }) => text);
  return {
    kind: 'report',
    to: [report.ownerId],
    title: { key: 'reports.saved.news', values: { name: report.name, ...scope.days } },
    body: verbatim(sentences.join(' ')),
    link: `/dataReport${toQuery({ ...query, ...linkedMarket(query), ...scope.days, span: undefined })}`,
    noticeIds: [...new Set(lots.map(({ noticeId }) => noticeId))],
  };
}

/** It looks every morning, so a report that fell due while the workbench was down goes out late, and once. */
export const sendReports: Job<object> = {
  kind: 'sendReports',
  payload: z.object({}),
  priority: PRIORITY.background,
  cron: '20 8 * * *',
  async run(_payload, { db, clock, registry, signal, transact }) {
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
        const news = await newsOf({ db, now, registry, t: await labelledTranslator(db, owner.locale) }, report);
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
