import { z } from 'zod';
import { wecomApp } from '@/lib/backend/messaging/delivery/channels/wecom';
import { switchEntry, textEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import { says } from '@/lib/contract/fields';
import { OWNERSHIP_FILE } from '@/lib/domain/sign-on';
import type { Provider } from './provider';
import { asker, browserUrl, refusal, serverUrl, type Causes } from './service-call';

/** It signs on through the application that sends WeCom's messages. */
export const wecomSignOnConfig = {
  name: 'wecomSignOn',
  title: 'signOn.wecomSignOn.title',
  entries: {
    enabled: switchEntry({
      label: 'signOn.wecomSignOn.enabled',
      help: 'signOn.wecomSignOn.enabledHelp',
      initial: false,
    }),
    fileName: {
      ...textEntry({ label: 'signOn.wecomSignOn.fileName', help: 'signOn.wecomSignOn.fileNameHelp', initial: '' }),
      schema: z
        .string()
        .trim()
        .refine((name) => !name || OWNERSHIP_FILE.test(name), says('signOn.wecomSignOn.badFileName')),
    },
    fileContent: textEntry({
      label: 'signOn.wecomSignOn.fileContent',
      help: 'signOn.wecomSignOn.fileContentHelp',
      initial: '',
    }),
  },
} satisfies ConfigGroup;

const [API, IN_APP, QR] = ['qyapi.weixin.qq.com', 'open.weixin.qq.com', 'login.work.weixin.qq.com'];

const CAUSES: Causes = { stale: [40029], credentials: [40001, 40013], callback: [50001], serverAddress: [60020] };

export const wecom: Provider = {
  group: wecomSignOnConfig.name,
  hosts: async () => ({ browserHosts: [IN_APP, QR], serverHosts: [API] }),
  async connect(services) {
    const app = (await readConfig(services, wecomSignOnConfig)).enabled && (await wecomApp(services));
    if (!app) return null;
    const { settings } = services;
    const ask = asker(services, CAUSES);
    return {
      realm: app.corpId,
      address({ callback, state, inApp }) {
        const [appid, agentid] = [app.corpId, app.agentId];
        if (!inApp)
          return browserUrl(settings, QR, '/wwlogin/sso/login', {
            login_type: 'CorpApp',
            appid,
            agentid,
            redirect_uri: callback,
            state,
          });
        const query = { appid, redirect_uri: callback, response_type: 'code', scope: 'snsapi_base', state, agentid };
        return `${browserUrl(settings, IN_APP, '/connect/oauth2/authorize', query)}#wechat_redirect`;
      },
      async identify({ code }) {
        const token = await ask(
          { url: serverUrl(settings, API, '/cgi-bin/gettoken', { corpid: app.corpId, corpsecret: app.appSecret }) },
          z.object({ access_token: z.string() }),
        );
        const { userid } = await ask(
          { url: serverUrl(settings, API, '/cgi-bin/auth/getuserinfo', { ...token, code }) },
          z.object({ userid: z.string().optional() }),
        );
        // An outsider has only an openid, and a linked company's member is `CorpId/userid`.
        if (!userid || userid.includes('/')) throw refusal('outsider');
        return { subjects: [userid], nickname: null };
      },
    };
  },
};
