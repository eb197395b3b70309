import { mayAccess } from '@/lib/backend/access/actor';
import type { ActorContext } from '@/lib/backend/access/handler';
import { notify, verbatim } from '@/lib/backend/messaging/inbox/notify';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { decisionCard } from '@/lib/backend/sales/decision/card';
import { checklistOf } from '@/lib/backend/sales/decision/checklist';
import type { ChecklistRow } from '@/lib/contract/pursuits';
import { ellipsis } from '@/lib/domain/ellipsis';
import { change, findPursuit } from './change';
import { about } from './history';
import { activeHolder } from './people';

type Found = Awaited<ReturnType<typeof findPursuit>>;

/** The checklist of a key project's call, with what the team has ticked and assigned. */
export async function pursuitChecklist(
  context: ActorContext,
  id: string,
): Promise<{ pursuit: Found; rows: ChecklistRow[] }> {
  const { db, actor, t } = context;
  const pursuit = await findPursuit(context, id);
  const card = pursuit.projectId ? await decisionCard(context, pursuit.noticeId) : null;
  const kept = await db
    .selectFrom('checklistRows')
    .leftJoin('users as assignee', 'assignee.id', 'assigneeId')
    .leftJoin('users as doer', 'doer.id', 'doneById')
    .select(['key', 'assigneeId', 'doneAt', 'assignee.name as assignee', 'doer.name as doneBy'])
    .where('pursuitId', '=', pursuit.id)
    .execute();
  const rows = (card ? checklistOf(card, t) : []).map((row) => {
    const { assigneeId, assignee = null, doneBy = null, doneAt = null } = kept.find(({ key }) => key === row.key) ?? {};
    const mayTick = mayAccess(actor, 'pursuit:edit') && (pursuit.managed === 1 || assigneeId === actor.userId);
    return { ...row, assignee, doneBy, done: doneAt !== null, mayTick };
  });
  return { pursuit, rows };
}

async function chosenRows(
  context: ActorContext,
  id: string,
  keys: string[],
): Promise<{ pursuit: Found; rows: ChecklistRow[] }> {
  const { pursuit, rows } = await pursuitChecklist(context, id);
  const chosen = rows.filter(({ key }) => keys.includes(key));
  if (chosen.length < new Set(keys).size) throw new Failure('conflict', { key: 'decision.checklist.rowGone' });
  return { pursuit, rows: chosen };
}

async function save(
  tx: Db,
  pursuitId: string,
  rows: ChecklistRow[],
  changes: Partial<Schema['checklistRows']>,
): Promise<void> {
  await tx
    .insertInto('checklistRows')
    .values(rows.map(({ key }) => ({ ...changes, pursuitId, key })))
    .onConflict((conflict) => conflict.columns(['pursuitId', 'key']).doUpdateSet(changes))
    .execute();
}

/** Rows are ticked one by one and carry no version, so that a team can work on one list at once. */
export async function tick(
  context: ActorContext,
  { id, key, done }: { id: string; key: string; done: boolean },
): Promise<null> {
  const { pursuit, rows } = await chosenRows(context, id, [key]);
  if (!rows[0]?.mayTick) throw new Failure('outOfScope');
  const changes = done ? { doneAt: context.now, doneById: context.actor.userId } : { doneAt: null, doneById: null };
  await change(context, ({ db }) => save(db, pursuit.id, rows, changes));
  return null;
}

export async function assignRows(
  context: ActorContext,
  { id, keys, toId }: { id: string; keys: string[]; toId?: string },
): Promise<null> {
  const { actor, now } = context;
  const { pursuit, rows } = await chosenRows(context, id, keys);
  if (!pursuit.managed) throw new Failure('outOfScope');
  await change(context, async ({ db }) => {
    const able =
      toId &&
      (await db
        .selectFrom('users')
        .select('id')
        .where('id', '=', toId)
        .where(activeHolder('pursuit:edit'))
        .executeTakeFirst());
    if (toId && !able) throw new Failure('badInput', { key: 'pursuits.errors.colleague' }, 'toId');
    await save(db, pursuit.id, rows, { assigneeId: toId ?? null });
    if (!toId || toId === actor.userId) return;
    const title = {
      key: 'decision.checklist.assignedNews',
      values: { name: actor.name, title: pursuit.title, count: rows.length },
    } as const;
    const body = verbatim(
      rows
        .slice(0, 3)
        .map(({ text }) => ellipsis(text, 60))
        .join('\n'),
    );
    await notify(db, { kind: 'pursuitTeam', to: [toId], title, body, ...about(pursuit) }, now);
  });
  return null;
}
