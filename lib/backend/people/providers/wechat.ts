import { z } from 'zod';
import { secretEntry, textEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import { toQuery } from '@/lib/domain/route';
import type { Provider } from './provider';
import { asker, type Causes } from './service-call';

export const wechatConfig = {
  name: 'wechat',
  title: 'config.wechat.title',
  entries: {
    appId: textEntry({ label: 'config.wechat.appId', help: 'config.wechat.appIdHelp', initial: '' }),
    appSecret: secretEntry({ label: 'config.wechat.appSecret', help: 'config.wechat.appSecretHelp' }),
  },
} satisfies ConfigGroup;

const CAUSES: Causes = { stale: [40029, 40163, 42003], credentials: [40001, 40013, 40125] };

export const wechat: Provider = {
  group: wechatConfig.name,
  hosts: async () => ({ browserHosts: ['open.weixin.qq.com'], serverHosts: ['api.weixin.qq.com'] }),
  async connect(services) {
    const { appId: appid, appSecret: secret } = await readConfig(services, wechatConfig);
    if (!appid || !secret) return null;
    const { WECHAT_OPEN_URL, WECHAT_API_URL } = services.settings;
    const ask = asker(services, CAUSES);
    const get = (path: string, query: object): { url: string } => ({
      url: `${WECHAT_API_URL}/sns/${path}${toQuery(query)}`,
    });
    return {
      realm: appid,
      address({ callback, state }) {
        const query = { appid, redirect_uri: callback, response_type: 'code', scope: 'snsapi_login', state };
        return `${WECHAT_OPEN_URL}/connect/qrconnect${toQuery(query)}#wechat_redirect`;
      },
      async identify({ code }) {
        const grant = await ask(
          get('oauth2/access_token', { appid, secret, code, grant_type: 'authorization_code' }),
          z.object({ access_token: z.string(), openid: z.string().min(1) }),
        );
        // The nickname is a nicety: signing in goes on without it.
        const profile = await ask(
          get('userinfo', { ...grant, lang: 'zh_CN' }),
          z.object({ nickname: z.string() }),
        ).catch(() => null);
        return { subjects: [grant.openid], nickname: profile?.nickname ?? null };
      },
    };
  },
};
