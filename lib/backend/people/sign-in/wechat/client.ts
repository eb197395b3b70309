import { z } from 'zod';
import { wechatConfig } from '@/lib/backend/people/sign-in/config';
import type { WechatIdentity } from '@/lib/backend/people/sign-in/tables';
import { askService } from '@/lib/backend/platform/outside/exchange';
import { readConfig } from '@/lib/backend/platform/config/store';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Services } from '@/lib/backend/platform/services';
import { storable } from '@/lib/backend/platform/http/input';
import { toQuery } from '@/lib/domain/route';
import { SECOND } from '@/lib/domain/time';

export interface WechatApp {
  appId: string;
  appSecret: string;
}

const LIMITS = { timeoutMs: 10 * SECOND, maxBytes: 100_000 };
const STALE_CODE = [40029, 40163, 42003];
const BAD_CREDENTIALS = [40001, 40013, 40125];

const refusal = z.object({ errcode: z.number() });
const grant = z.object({ access_token: z.string(), openid: z.string().min(1) });
const profile = z.object({ nickname: z.string() });

/** Null until an administrator has set it up. */
export async function wechatApp(services: Services): Promise<WechatApp | null> {
  const app = await readConfig(services, wechatConfig);
  return app.appId && app.appSecret ? app : null;
}

export async function requireWechatApp(services: Services): Promise<WechatApp> {
  const app = await wechatApp(services);
  if (!app) throw new Failure('badInput', { key: 'wechat.notSetUp' });
  return app;
}

/** Exchanges a scan's code, which works once, for who scanned. */
export async function identityOf(services: Services, code: string): Promise<WechatIdentity> {
  const { appId: appid, appSecret: secret } = await requireWechatApp(services);
  const reply = await ask(services, 'oauth2/access_token', { appid, secret, code, grant_type: 'authorization_code' });
  const granted = grant.safeParse(reply).data;
  if (!granted) throw failureFor(refusal.safeParse(reply).data?.errcode);
  // The nickname is a nicety: signing in goes on without it.
  const nickname = profile.safeParse(await ask(services, 'userinfo', { ...granted, lang: 'zh_CN' })).data?.nickname;
  return { openId: granted.openid, nickname: nickname ? storable(nickname.slice(0, 64)) : null };
}

/** Null when no JSON came back. WeChat answers failures with HTTP 200 too, and labels its JSON as plain text. */
async function ask({ settings, log }: Services, path: string, query: object): Promise<unknown> {
  try {
    return await askService(settings, { url: `${settings.WECHAT_API_URL}/sns/${path}${toQuery(query)}` }, LIMITS);
  } catch (error) {
    // The address holds the secret, so only the error's name is logged.
    log.warn({ path, error: (error as Error).name }, 'no answer from WeChat');
    return null;
  }
}

export function staleScan(): Failure {
  return new Failure('badInput', { key: 'wechat.stale' });
}

function failureFor(errcode: number | undefined): Failure {
  if (errcode === undefined) return new Failure('serviceFailed', { key: 'wechat.unreachable' });
  if (STALE_CODE.includes(errcode)) return staleScan();
  const key = BAD_CREDENTIALS.includes(errcode) ? 'wechat.badCredentials' : 'wechat.refused';
  return new Failure('serviceFailed', { key, values: { errcode: String(errcode) } });
}
