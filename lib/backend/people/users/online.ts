import { deviceName } from '@/lib/backend/people/account/devices';
import type { Change } from '@/lib/backend/access/change-rights';
import { inScope } from '@/lib/backend/access/scope';
import { endSession } from '@/lib/backend/access/sessions';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { mapPage, paginate } from '@/lib/backend/platform/store/paging';
import type { Page, PageQuery } from '@/lib/contract/paging';
import type { OnlineUser } from '@/lib/contract/users';
import { managedUser } from './changes';
import { matchingPerson } from './list';

export async function listOnline(
  { db, actor, now }: ActorContext,
  { searchValue = '', ...paging }: PageQuery & { searchValue?: string },
): Promise<Page<OnlineUser>> {
  const sessions = db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .innerJoin('organisations', 'organisations.id', 'users.organisationId')
    .select(['sessions.id', 'userId', 'address', 'userAgent', 'tokenName', 'sessions.createdAt', 'lastUsedAt'])
    .select(['users.name', 'phone', 'organisations.name as organisation'])
    .where('expiresAt', '>', now)
    .where('status', '=', 'active')
    .where(inScope(actor, 'users.id'))
    .where(matchingPerson(db, searchValue))
    .orderBy(({ fn }) => fn.coalesce('lastUsedAt', 'sessions.createdAt'), 'desc')
    .orderBy('sessions.id');
  return mapPage(await paginate(db, sessions, paging), ({ userAgent, address, ...session }) => ({
    ...session,
    address: address.replace(/^::ffff:/, ''),
    device: deviceName(userAgent),
    current: session.id === actor.sessionId,
  }));
}

export async function forceSignOut(change: Change, id: string): Promise<void> {
  const session = await change.db.selectFrom('sessions').select('userId').where('id', '=', id).executeTakeFirst();
  if (!session) throw new Failure('notFound', { key: 'online.alreadyEnded' });
  await managedUser(change, session.userId);
  await endSession(change.db, id);
}
