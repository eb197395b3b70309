import type { Change } from '@/lib/backend/access/change-rights';
import { bind } from '@/lib/backend/people/bindings/bindings';
import { Failure } from '@/lib/backend/platform/core/failure';
import { withdraw } from '@/lib/backend/messaging/inbox/notify';
import { fromJson } from '@/lib/backend/platform/core/json';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { Placement, Registration } from '@/lib/contract/users';
import { addUser } from './changes';

const alreadyDecided = (): Failure => new Failure('conflict', { key: 'users.alreadyDecided' });

export async function listRegistrations(db: Db, query: PageQuery): Promise<Page<Registration>> {
  const waiting = db
    .selectFrom('registrations as request')
    .leftJoin('users', 'users.phone', 'request.phone')
    .select(['request.id', 'request.name', 'request.phone', 'note', 'request.createdAt', 'users.id as holderId'])
    .where('refusedAt', 'is', null)
    .orderBy('request.createdAt')
    .orderBy('request.id');
  return mapPage(await paginate(db, waiting, query), ({ holderId, ...row }) => ({ ...row, phoneTaken: !!holderId }));
}

export async function approve(change: Change, { id, ...placement }: Placement & { id: string }): Promise<void> {
  const request = await change.db
    .deleteFrom('registrations')
    .where('id', '=', id)
    .where('refusedAt', 'is', null)
    .returning(['name', 'phone', 'passwordHash', 'identity'])
    .executeTakeFirst();
  if (!request) throw alreadyDecided();
  const userId = await addUser(change, { ...request, ...placement });
  if (request.identity) await bind(change.db, userId, fromJson(request.identity), change.now);
}

/** The request is kept for a while, so that its author hears of the refusal when they try to sign in. */
export async function refuse({ db, now }: Change, id: string): Promise<void> {
  const refused = await db
    .updateTable('registrations')
    .set({ refusedAt: now })
    .where('id', '=', id)
    .where('refusedAt', 'is', null)
    .returning('phone')
    .executeTakeFirst();
  if (!refused) throw alreadyDecided();
  await withdraw(db, 'registration', refused.phone);
}
