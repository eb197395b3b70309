import type { ActorContext } from '@/lib/backend/access/handler';
import { sayStored } from '@/lib/backend/platform/core/wording';
import { fromJson } from '@/lib/backend/platform/core/json';
import type { PursuitDetail } from '@/lib/contract/pursuits';
import { findPursuit } from './change';
import { approversOf } from './people';
import { pursuitOf } from './rows';

export async function pursuitDetail(context: ActorContext, id: string): Promise<PursuitDetail> {
  const { db, now, t } = context;
  const row = await findPursuit(context, id);
  const [events, approvers, hander] = await Promise.all([
    db
      .selectFrom('pursuitEvents')
      .leftJoin('users', 'users.id', 'pursuitEvents.userId')
      .leftJoin('notices', 'notices.id', 'pursuitEvents.noticeId')
      .select(['pursuitEvents.id', 'what', 'reason', 'note', 'pursuitEvents.createdAt'])
      .select(['users.name as by', 'notices.id as noticeId'])
      .where('pursuitId', '=', id)
      .orderBy('pursuitEvents.id', 'desc')
      .execute(),
    row.proposal ? approversOf(db, row.ownerId) : [],
    db.selectFrom('users').select('name').where('id', '=', row.handedById).executeTakeFirst(),
  ]);
  const request = events.find(({ what }) => fromJson(what).key === `pursuits.events.proposed.${row.proposal}`);
  return {
    ...pursuitOf(row, now),
    handedBy: hander?.name ?? null,
    grounds: request?.note ?? null,
    approvers: approvers.map(({ name }) => name),
    events: events.map((event) => ({ ...event, what: sayStored(t, event.what) ?? '' })),
  };
}
