import type { ActorContext } from '@/lib/backend/access/handler';
import { sayStored } from '@/lib/backend/platform/core/wording';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { PursuitDetail } from '@/lib/contract/pursuits';
import { findPursuit } from './change';
import { approversOf } from './people';
import { isGuestOf, pursuitOf } from './rows';
import type { Db } from '@/lib/backend/platform/store/schema';

export async function pursuitDetail(context: ActorContext, id: string): Promise<PursuitDetail> {
  const { db, actor, t } = context;
  const row = await findPursuit(context, id);
  // Whoever handed one on may not read the notes of those that were joined to it.
  const joined = db.selectFrom('pursuits').select('id').where('joinedToId', '=', row.id);
  const readable = row.managed ? joined : joined.where('handedById', '=', actor.userId);
  const [history, approvers, hander] = await Promise.all([
    db
      .selectFrom('pursuitEvents')
      .leftJoin('users', 'users.id', 'pursuitEvents.userId')
      .leftJoin('notices', 'notices.id', 'pursuitEvents.noticeId')
      .select(['pursuitEvents.id', 'pursuitId', 'what', 'reason', 'note', 'pursuitEvents.createdAt', 'userId'])
      .select(['users.name as by', 'notices.id as noticeId'])
      .where((where) => where('pursuitId', '=', row.id).or('pursuitId', 'in', readable))
      .orderBy('pursuitEvents.id', 'desc')
      .execute(),
    row.proposal ? approversOf(db, row.ownerId) : [],
    db.selectFrom('users').select('name').where('id', '=', row.handedById).executeTakeFirst(),
  ]);
  const events = history.flatMap(({ userId, ...event }) => {
    if (!isGuestOf(row, actor) || userId === actor.userId) return event;
    const { key } = fromJson(event.what);
    return key === 'pursuits.events.priced' || key === 'pursuits.events.noted' ? [] : { ...event, note: null };
  });
  const request = events.find(
    ({ pursuitId, what }) => pursuitId === row.id && fromJson(what).key === `pursuits.events.proposed.${row.proposal}`,
  );
  return {
    ...pursuitOf(row, context),
    award: await awardOf(db, row.projectId),
    handedBy: hander?.name ?? null,
    grounds: request?.note ?? null,
    approvers: approvers.map(({ name }) => name),
    events: events.map((event) => ({ ...event, what: sayStored(t, event.what) ?? '' })),
  };
}

async function awardOf(db: Db, projectId: string | null): Promise<PursuitDetail['award']> {
  const lots = await db
    .selectFrom('ledger')
    .select(['noticeId', 'winner', 'amount'])
    .where('projectId', '=', projectId)
    .orderBy('position')
    .execute();
  const total = lots.reduce((sum, { amount }) => sum + (amount ?? NaN), 0);
  return lots[0] ? { ...lots[0], amount: total || null, lots: lots.length } : null;
}
