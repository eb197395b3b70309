import { z } from 'zod';
import { secretEntry, textEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Provider } from './provider';
import { asker, browserUrl, postJson, refusal, serverUrl, type Causes } from './service-call';

export const dingtalkConfig = {
  name: 'dingtalk',
  title: 'signOn.dingtalk.title',
  entries: {
    corpId: textEntry({ label: 'signOn.dingtalk.corpId', help: 'signOn.dingtalk.corpIdHelp', initial: '' }),
    clientId: textEntry({ label: 'signOn.dingtalk.clientId', help: 'signOn.dingtalk.clientIdHelp', initial: '' }),
    clientSecret: secretEntry({ label: 'signOn.dingtalk.clientSecret', help: 'signOn.dingtalk.clientSecretHelp' }),
  },
} satisfies ConfigGroup;

const [API, OLD_API, LOGIN] = ['api.dingtalk.com', 'oapi.dingtalk.com', 'login.dingtalk.com'];

const CAUSES: Causes = {
  stale: ['invalidParameter.authCode.notFound', 40078],
  outsider: [60121],
  credentials: ['invalidClientIdOrSecret', 'invalidParameter.idOrSecret.notFound'],
  permission: ['Forbidden.AccessDenied.AccessTokenPermissionDenied', 60011],
  serverAddress: [60020],
};

const member = z.object({
  result: z.object({ userid: z.string().min(1), name: z.string().optional(), contact_type: z.number().optional() }),
});

export const dingtalk: Provider = {
  group: dingtalkConfig.name,
  hosts: async () => ({ browserHosts: [LOGIN], serverHosts: [API, OLD_API] }),
  async connect(services) {
    const { corpId, clientId, clientSecret } = await readConfig(services, dingtalkConfig);
    if (!corpId || !clientId || !clientSecret) return null;
    const { settings } = services;
    const ask = asker(services, CAUSES);
    const api = (path: string): string => serverUrl(settings, API, `/v1.0/${path}`);

    async function askAsApp(path: string, body: object): Promise<z.output<typeof member>['result']> {
      const { accessToken } = await ask(
        postJson(api('oauth2/accessToken'), { appKey: clientId, appSecret: clientSecret }),
        z.object({ accessToken: z.string() }),
      );
      const url = serverUrl(settings, OLD_API, `/topapi/${path}`, { access_token: accessToken });
      return (await ask(postJson(url, body), member)).result;
    }

    return {
      realm: corpId,
      address: ({ callback, state }) =>
        browserUrl(settings, LOGIN, '/oauth2/auth', {
          client_id: clientId,
          redirect_uri: callback,
          response_type: 'code',
          scope: 'openid corpid',
          prompt: 'consent',
          state,
        }),
      async identify({ code, bridge }) {
        if (bridge) {
          const { userid, name } = await askAsApp('v2/user/getuserinfo', { code });
          return { subjects: [userid], nickname: name ?? null };
        }
        const grant = await ask(
          postJson(api('oauth2/userAccessToken'), { clientId, clientSecret, code, grantType: 'authorization_code' }),
          z.object({ accessToken: z.string(), corpId: z.string().optional() }),
        );
        if (grant.corpId !== corpId) throw refusal('outsider');
        const { unionId, nick } = await ask(
          { url: api('contact/users/me'), headers: { 'x-acs-dingtalk-access-token': grant.accessToken } },
          z.object({ unionId: z.string(), nick: z.string().optional() }),
        );
        const { userid, contact_type: contactType } = await askAsApp('user/getbyunionid', { unionid: unionId });
        if (contactType !== 0) throw refusal('outsider');
        return { subjects: [userid], nickname: nick ?? null };
      },
    };
  },
};
