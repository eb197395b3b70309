import { notify, withdraw } from '@/lib/backend/messaging/inbox/notify';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import { nextWorkingDay } from '@/lib/domain/days';
import { formatDay } from '@/lib/domain/time';
import type { Change } from './change';
import { about } from './history';
import type { PursuitRow } from './rows';

/** Leaves the new owner a to-do. It is due on the next working day, unless a day is given or a deadline comes first. */
export async function askToAct({ db, actor, now }: Change, pursuit: PursuitRow, dueOn?: string): Promise<void> {
  const today = formatDay(now);
  if (dueOn && dueOn < today) throw new Failure('badInput', { key: 'pursuits.errors.duePast' }, 'dueOn');
  if (pursuit.ownerId === actor.userId) return;
  const deadlines = [pursuit.documentDeadline, pursuit.bidDeadline].flatMap((time) => time?.slice(0, 10) ?? []);
  const answerBy = dueOn ?? [nextWorkingDay(today), ...deadlines.filter((day) => day >= today)].sort()[0] ?? today;
  await closeToDo(db, pursuit.id);
  await db.updateTable('pursuits').set({ answerBy }).where('id', '=', pursuit.id).execute();
  await notify(
    db,
    {
      ...{ kind: 'pursuitHanded', to: [pursuit.ownerId], subject: pursuit.id, ...about(pursuit) },
      title: { key: 'pursuits.news.toAct', values: { title: pursuit.title } },
      body: { key: 'pursuits.news.actBy', values: { name: actor.name, day: answerBy } },
    },
    now,
  );
}

/** The owner has decided, planned a step, or let go of the project. */
export async function closeToDo(tx: Db, id: string): Promise<void> {
  await withdraw(tx, 'pursuitHanded', id);
  await tx.updateTable('pursuits').set({ answerBy: null }).where('id', '=', id).execute();
}
