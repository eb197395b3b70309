import Bowser from 'bowser';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { ActorContext } from '@/lib/backend/access/handler';
import type { Device } from '@/lib/contract/account';
import { chatAppOf, type CompanyProvider } from '@/lib/domain/sign-on';

/** The library takes these for WeChat or for the phone's browser. */
const APP_NAMES: Partial<Record<CompanyProvider, string>> = { wecom: 'WeCom', dingtalk: 'DingTalk', feishu: 'Feishu' };

export function deviceName(userAgent: string): string | null {
  if (!userAgent.startsWith('Mozilla/')) return userAgent.slice(0, 40) || null;
  const { browser, os } = Bowser.parse(userAgent);
  const app = chatAppOf(userAgent);
  return [(app && APP_NAMES[app]) ?? browser.name, os.name].filter(Boolean).join(' · ') || null;
}

/** This device first, then by last use. */
export async function devicesOf({ db, actor, now }: ActorContext): Promise<Device[]> {
  const sessions = await db
    .selectFrom('sessions')
    .select(['id', 'address', 'userAgent', 'createdAt', 'lastUsedAt', 'expiresAt'])
    .where('userId', '=', actor.userId)
    .where('tokenName', 'is', null)
    .where('expiresAt', '>', now)
    .orderBy((where) => where('id', '=', actor.sessionId), 'desc')
    .orderBy('lastUsedAt', 'desc')
    .limit(50)
    .execute();
  return sessions.map(({ userAgent, address, ...session }) => ({
    ...session,
    name: deviceName(userAgent),
    address: address.replace(/^::ffff:/, ''),
    current: session.id === actor.sessionId,
  }));
}

export async function endOwnSession({ db, actor }: ActorContext, id: string): Promise<void> {
  const own = db.deleteFrom('sessions').where('id', '=', id).where('userId', '=', actor.userId);
  if (!(await own.returning('id').executeTakeFirst())) throw new Failure('notFound');
}
