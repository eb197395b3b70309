import { randomBytes } from 'node:crypto';
import type { DeleteQueryBuilder } from 'kysely';
import type { WechatIdentity } from '@/lib/backend/people/sign-in/tables';
import { sha256 } from '@/lib/backend/platform/core/ids';
import type { RequestContext } from '@/lib/backend/access/handler';
import { fromJson, toJson } from '@/lib/backend/platform/core/json';
import type { Db, Schema } from '@/lib/backend/platform/store/schema';
import { toQuery } from '@/lib/domain/route';
import { MINUTE, type Instant } from '@/lib/domain/time';
import { identityOf, requireWechatApp, staleScan } from './client';

export interface ScanKey {
  state: string;
  browserToken: string;
}

type Scan = Schema['wechatScans'];

const LIFETIME = 10 * MINUTE;

// The state finds its row only together with the token of the browser that asked for it.
const idOf = ({ state, browserToken }: ScanKey): string => sha256(`${state}:${browserToken}`);

/** Gives the address of WeChat's QR page. */
export async function startScan(context: RequestContext, browserToken: string, callback: string): Promise<string> {
  const { db, now, settings } = context;
  const { appId: appid } = await requireWechatApp(context);
  const state = randomBytes(24).toString('hex');
  await db
    .insertInto('wechatScans')
    .values({ id: idOf({ state, browserToken }), expiresAt: now + LIFETIME })
    .execute();
  const query = { appid, redirect_uri: callback, response_type: 'code', scope: 'snsapi_login', state };
  return `${settings.WECHAT_OPEN_URL}/connect/qrconnect${toQuery(query)}#wechat_redirect`;
}

function takeScan(
  db: Db,
  key: ScanKey,
  now: Instant,
): DeleteQueryBuilder<Schema, 'wechatScans', Pick<Scan, 'identity'>> {
  return db.deleteFrom('wechatScans').where('id', '=', idOf(key)).where('expiresAt', '>', now).returning('identity');
}

/** Uses the state up, and asks WeChat who scanned. */
export async function redeemScan(context: RequestContext, given: ScanKey & { code: string }): Promise<WechatIdentity> {
  const scan = await takeScan(context.db, given, context.now).where('identity', 'is', null).executeTakeFirst();
  if (!scan) throw staleScan();
  return identityOf(context, given.code);
}

/** Keeps who scanned, while they prove which staff account is theirs. */
export async function holdScan(db: Db, key: ScanKey, identity: WechatIdentity, now: Instant): Promise<void> {
  await db
    .insertInto('wechatScans')
    .values({ id: idOf(key), identity: toJson(identity), expiresAt: now + LIFETIME })
    .execute();
}

export async function takeHeldScan(db: Db, key: ScanKey, now: Instant): Promise<WechatIdentity> {
  const scan = await takeScan(db, key, now).where('identity', 'is not', null).executeTakeFirst();
  if (!scan?.identity) throw staleScan();
  return fromJson(scan.identity);
}
