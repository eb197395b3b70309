import { z } from 'zod';
import { notify, verbatim } from '@/lib/backend/messaging/inbox/notify';
import type { Job } from '@/lib/backend/platform/jobs/job';
import type { Rewind } from '@/lib/backend/platform/jobs/rewind';
import { daysLeft } from '@/lib/backend/records/notices/head';
import type { Db } from '@/lib/backend/platform/store/schema';
import { OPEN_STAGES, PURSUIT_DATES, UNSUBMITTED_STAGES, type PursuitDate } from '@/lib/domain/pursuits';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { about } from './history';
import { isOver, selectPursuits, type PursuitRow } from './rows';

const EARLIEST = 3;

/** The days ahead on which each date is recalled. One that is first seen between two of them is recalled at once. */
const DAYS_AHEAD: Record<PursuitDate, number[]> = {
  documentDeadline: [0, 1, EARLIEST],
  bidDeadline: [0, 1, EARLIEST],
  bondDeadline: [0, 1, EARLIEST],
  siteVisit: [0, 1],
  questionDeadline: [0, 1],
  nextStepOn: [0],
};

export const remindOfDeadlines: Job<object> = {
  kind: 'pursuit.remind',
  payload: z.object({}),
  cron: '0 7-21 * * *',
  lane: 'alerts',
  async run(_payload, { db, clock, transact }) {
    const now = clock.now();
    const [from, until] = [formatDay(now), formatDay(now + (EARLIEST + 1) * DAY)];
    const near = await selectPursuits(db, now)
      .where('stage', 'in', OPEN_STAGES)
      .where((where) => where.or(PURSUIT_DATES.map((name) => where(name, '>=', from).and(name, '<', until))))
      .execute();
    for (const pursuit of near) {
      const mayBeMissed = UNSUBMITTED_STAGES.includes(pursuit.stage) && !isOver(pursuit);
      await transact(async (tx) => {
        for (const name of PURSUIT_DATES)
          if (mayBeMissed || name === 'nextStepOn') await remind(tx, pursuit, name, now);
      });
    }
  },
};

/** Reminders that went out days early are due again on their proper days. */
export const rewindReminders: Rewind = async (tx, by) => {
  if (by > DAY / 2) await tx.deleteFrom('pursuitReminders').execute();
};

async function remind(tx: Db, pursuit: PursuitRow, name: PursuitDate, now: Instant): Promise<void> {
  const { id, ownerId, title, nextStep, [name]: time } = pursuit;
  const days = daysLeft(time, now) ?? -1;
  const step = DAYS_AHEAD[name].find((ahead) => days <= ahead);
  if (!time || days < 0 || step === undefined) return;
  // A moved date and a new owner are each reminded afresh.
  const isFirst = await tx
    .insertInto('pursuitReminders')
    .values({ pursuitId: id, reminder: [ownerId, name, time, step].join(' ') })
    .onConflict((conflict) => conflict.doNothing())
    .returning('pursuitId')
    .executeTakeFirst();
  if (!isFirst) return;
  await notify(
    tx,
    {
      kind: 'pursuitDeadline',
      to: [ownerId],
      title: { key: `pursuits.news.due.${name}`, values: { title, days } },
      body:
        name === 'nextStepOn'
          ? verbatim(nextStep ?? '')
          : { key: `pursuits.news.${name === 'siteVisit' ? 'heldAt' : 'dueAt'}`, values: { time } },
      ...about(pursuit),
    },
    now,
  );
}
