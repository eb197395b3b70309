import { mayAccess, rightsOf, type Actor } from '@/lib/backend/access/actor';
import { covers, reachOfUser, type Reach } from '@/lib/backend/access/reach';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Access } from '@/lib/contract/call';
import { ORDER_KINDS, type OrderKind } from '@/lib/contract/order-kinds';
import { PAGES } from '@/lib/contract/pages';
import type { Maker, OrderContext } from './maker';

function accessNeeded(maker: Maker, kind: OrderKind, columns: string[]): Access[] {
  const { access, page } = ORDER_KINDS[kind];
  const ofColumns = (maker.columns ?? []).flatMap((column) => (columns.includes(column.key) && column.access) || []);
  return [access, PAGES[page].access, ...ofColumns];
}

export function checkMayOrder(
  { actor, registry }: Pick<OrderContext, 'actor' | 'registry'>,
  kind: OrderKind,
  columns: string[] = [],
): void {
  if (accessNeeded(registry.makers[kind], kind, columns).every((access) => mayAccess(actor, access))) return;
  throw new Failure('forbidden', { key: 'orders.errors.forbidden' });
}

/** The departments whose rows a file made now can hold. */
export async function dataReachOf(db: Db, userId: string): Promise<Reach> {
  const { departments } = await reachOfUser(db, userId);
  return { administrator: false, permissions: [], menuIds: [], departments };
}

export async function checkStillReaches(db: Db, userId: string, madeWith: Reach): Promise<void> {
  if (!covers(await dataReachOf(db, userId), madeWith))
    throw new Failure('outOfScope', { key: 'orders.errors.narrowed' });
}

/** The owner as they are now, for a worker that has no request of theirs. */
export async function ownerAsActor(db: Db, ownerId: string | null): Promise<Actor> {
  const user = await db
    .selectFrom('users')
    .select(['id as userId', 'organisationId', 'name', 'phone', 'locale', 'avatarId'])
    .where('id', '=', ownerId)
    .where('status', '=', 'active')
    .executeTakeFirst();
  if (!user) throw new Failure('forbidden', { key: 'orders.errors.ownerGone' });
  return { ...user, ...(await rightsOf(db, user.userId)), sessionId: '', tokenName: null, mustChangePassword: false };
}
