import type { WechatIdentity } from '@/lib/backend/people/sign-in/tables';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { RequestContext } from '@/lib/backend/access/handler';
import type { Db } from '@/lib/backend/platform/store/schema';
import type { Instant } from '@/lib/domain/time';
import { holdScan, redeemScan, takeHeldScan, type ScanKey } from './scans';

/** The id of the user who scanned. A first scan fails with `wechatUnbound`, and waits for a password sign-in. */
export async function userByScan(context: RequestContext, given: ScanKey & { code: string }): Promise<string> {
  const { db, now } = context;
  const identity = await redeemScan(context, given);
  const bound = await db
    .selectFrom('wechatBindings')
    .select('userId')
    .where('openId', '=', identity.openId)
    .executeTakeFirst();
  if (bound) return bound.userId;
  await holdScan(db, given, identity, now);
  throw new Failure('wechatUnbound');
}

export async function unbindWechat(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('wechatBindings').where('userId', '=', userId).execute();
}

/** Replaces the user's binding. Call it in a transaction, so that a refusal keeps the old one. */
export async function bindWechat(tx: Db, userId: string, identity: WechatIdentity, now: Instant): Promise<void> {
  await unbindWechat(tx, userId);
  const bound = await tx
    .insertInto('wechatBindings')
    .values({ userId, ...identity, boundAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('userId')
    .executeTakeFirst();
  if (!bound) throw new Failure('conflict', { key: 'wechat.taken' });
}

export async function bindHeldScan(tx: Db, userId: string, key: ScanKey, now: Instant): Promise<void> {
  await bindWechat(tx, userId, await takeHeldScan(tx, key, now), now);
}
