import { rightsOf } from '@/lib/backend/access/actor';
import type { Change } from '@/lib/backend/access/change-rights';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import { notify } from '@/lib/backend/messaging/inbox/notify';
import type { HandOver, UserDetail } from '@/lib/contract/users';
import { managedColleague, managedUser, setStatus } from './changes';
import { findUser, type StoredUser } from './list';

export async function holdingsOf({ db, t, registry }: ActorContext, userId: string): Promise<UserDetail['holdings']> {
  const counted = await Promise.all(
    registry.holdings.map(async ({ label, count }) => ({ name: t(label), count: await count(db, userId) })),
  );
  return counted.filter(({ count }) => count > 0);
}

export async function handOver(change: Change, { id, toId, freeze }: HandOver): Promise<void> {
  const { db, actor, now } = change;
  const leaver = await managedUser(change, id);
  const heir = await findUser(change, toId);
  if (heir.id === id || heir.status !== 'active')
    throw new Failure('badInput', { key: 'users.handOver.badHeir' }, 'toId');
  await checkCanTakeOver(change, id, heir);
  if (freeze && !actor.permissions.includes('user:disable')) throw new Failure('forbidden');
  if (freeze) await setStatus(change, [id], 'frozen');
  const count = (await holdingsOf(change, id)).reduce((sum, holding) => sum + holding.count, 0);
  if (count === 0) return;
  for (const holding of change.registry.holdings) await holding.move(db, id, toId, now);
  const title = { key: 'users.handOver.news', values: { name: leaver.name, count } } as const;
  await notify(db, { kind: 'handOver', to: [toId], title }, now);
}

async function checkCanTakeOver({ db, t, registry }: Change, id: string, heir: StoredUser): Promise<void> {
  const { permissions } = await rightsOf(db, heir.id);
  const barred: string[] = [];
  for (const { label, needs, count } of registry.holdings) {
    if (!permissions.includes(needs) && (await count(db, id)) > 0) barred.push(t(label));
  }
  if (barred.length === 0) return;
  const values = { name: heir.name, held: barred.join(t('people.separator')) };
  throw new Failure('badInput', { key: 'users.handOver.lacksRights', values }, 'toId');
}

/** Only for accounts that were made by mistake or are long gone: the log must still say who did what. */
export async function deleteUsers(change: Change, ids: string[]): Promise<void> {
  const { db, t } = change;
  for (const id of new Set(ids)) {
    const { name } = await managedColleague(change, id);
    const held = (await holdingsOf(change, id)).map((holding) => t('users.holding', holding));
    if (held.length > 0) {
      throw new Failure('conflict', {
        key: 'users.stillHolds',
        values: { name, held: held.join(t('people.separator')) },
      });
    }
    if (await db.selectFrom('operations').select('id').where('userId', '=', id).limit(1).executeTakeFirst()) {
      throw new Failure('conflict', { key: 'users.inTheLog', values: { name } });
    }
    await db.deleteFrom('users').where('id', '=', id).execute();
  }
}
