import { z } from 'zod';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import { PRIORITY, type Job } from '@/lib/backend/platform/jobs/job';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { Db } from '@/lib/backend/platform/store/schema';
import { daysLeft } from '@/lib/backend/records/notices/head';
import { stageOf } from '@/lib/domain/project-stages';
import { OPEN_STAGES } from '@/lib/domain/pursuits';
import type { Instant } from '@/lib/domain/time';
import type { Wording } from '@/messages';
import { lockPursuits } from './change';
import { about, record } from './history';
import { type PursuitRow, TOLD_DATES } from './rows';
import { regroup } from './twins';

const isDeadline = (name: string): name is 'bidDeadline' | 'documentDeadline' =>
  name === 'bidDeadline' || name === 'documentDeadline';

const payload = z.object({ id: z.string(), noticeIds: z.array(z.string()) });

/** Writes a project's new notices and moved dates into a key project's history, and tells its owner. */
export const tellPursuitNews: Job<z.output<typeof payload>> = {
  kind: 'pursuit.news',
  payload,
  priority: PRIORITY.urgent,
  lane: 'alerts',
  run: ({ id, noticeIds }, { finish, clock }) =>
    finish(async (tx) => {
      await lockPursuits(tx);
      const now = clock.now();
      const pursuit = await regroup(tx, id, now);
      if (!pursuit?.projectId) return;
      const notices = await recordNotices(tx, pursuit, noticeIds, now);
      const moved = await recordMoves(tx, pursuit, now);
      const isOpen = OPEN_STAGES.includes(pursuit.stage);
      const tell = (title: Wording, body?: Wording): Promise<void> =>
        notify(tx, { kind: 'pursuitNews', to: [pursuit.ownerId], title, body, ...about(pursuit) }, now);
      const values = { title: pursuit.title };
      // A moved date says all that its correction would.
      if (moved && isOpen)
        await tell(
          { key: `pursuits.news.${pursuit.state === 'suspended' ? 'suspended' : 'dateMoved'}`, values },
          moved,
        );
      for (const { kind, body } of notices) {
        if (kind !== 'correction' || (isOpen && !moved))
          await tell({ key: `pursuits.news.notice.${kind}`, values }, body);
      }
    }),
};

type NoticeKind = ReturnType<typeof stageOf> | 'sequel';

/** Notices from before the followed one are history that was filled in, and no news. */
async function recordNotices(
  tx: Db,
  { id, projectId, publishedAt }: PursuitRow,
  noticeIds: string[],
  now: Instant,
): Promise<{ kind: NoticeKind; body: Wording }[]> {
  if (noticeIds.length === 0) return [];
  const heard = tx
    .selectFrom('pursuitEvents')
    .select('noticeId')
    .where('pursuitId', '=', id)
    .where('noticeId', 'is not', null);
  const notices = await tx
    .selectFrom('notices')
    .select(['id', 'projectId', 'title', 'type', 'winners'])
    .where('id', 'in', noticeIds)
    .where('id', 'not in', heard)
    .where('publishedAt', '>=', publishedAt?.slice(0, 10) ?? '')
    .orderBy('sortKey')
    .execute();
  const news: { kind: NoticeKind; body: Wording }[] = [];
  for (const notice of notices) {
    const kind = notice.projectId === projectId ? stageOf(notice.type) : 'sequel';
    const winners = fromJson(notice.winners).join('、');
    const body: Wording = {
      key: winners ? 'pursuits.events.result' : 'pursuits.events.published',
      values: { title: notice.title, winners },
    };
    await record(tx, id, { what: body, noticeId: notice.id }, now);
    news.push({ kind, body });
  }
  return news;
}

async function recordMoves(tx: Db, pursuit: PursuitRow, now: Instant): Promise<Wording | null> {
  const { id, bidDeadline, documentDeadline, calendarSequence } = pursuit;
  const changed = TOLD_DATES.filter(
    ([name, told]) => pursuit[name] !== pursuit[told] && (isDeadline(name) || pursuit[name]),
  );
  if (changed.length === 0) return null;
  await tx
    .updateTable('pursuits')
    .set({
      ...Object.fromEntries(changed.map(([name, told]) => [told, pursuit[name]])),
      calendarSequence: calendarSequence + 1,
    })
    .where('id', '=', id)
    .execute();
  const lots = await tx.selectFrom('projectLots').selectAll().where('projectId', '=', pursuit.projectId).execute();
  const dates = changed.flatMap(([name, told]): { name: typeof name; what: Wording }[] => {
    const [from, to] = [pursuit[told], pursuit[name]];
    // One lot has closed, and the next is due: nothing has moved.
    if (daysLeft(from, now) === -1 && lots.some((lot) => lot[name] === from)) return [];
    if (from && to) return [{ name, what: { key: `pursuits.events.dateMoved.${name}`, values: { from, to } } }];
    // The other dates often come first with an attachment, which is no news.
    return to && isDeadline(name) ? [{ name, what: { key: `pursuits.events.dateSet.${name}`, values: { to } } }] : [];
  });
  const moves = dates.map(({ what }) => what);
  if (pursuit.state === 'suspended') moves.push({ key: 'pursuits.events.suspended' });
  for (const what of moves) await record(tx, id, { what }, now);
  if (moves.length < 2) return moves[0] ?? null;
  if (dates.some(({ name }) => !isDeadline(name))) {
    const values = TOLD_DATES.map(([name]) => [
      name,
      dates.some((date) => date.name === name) ? pursuit[name] : 'none',
    ]);
    return { key: 'pursuits.news.severalDates', values: Object.fromEntries(values) as Record<string, string> };
  }
  return { key: 'pursuits.news.bothDates', values: { documents: documentDeadline ?? '', bids: bidDeadline ?? '' } };
}
