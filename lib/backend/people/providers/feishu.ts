import { hash } from 'node:crypto';
import { z } from 'zod';
import { secretEntry, textEntry, type ConfigGroup } from '@/lib/backend/platform/config/entries';
import { readConfig } from '@/lib/backend/platform/config/store';
import type { Provider } from './provider';
import { asker, browserUrl, postJson, refusal, serverUrl, type Causes } from './service-call';

export const feishuConfig = {
  name: 'feishu',
  title: 'signOn.feishu.title',
  entries: {
    appId: textEntry({ label: 'signOn.feishu.appId', help: 'signOn.feishu.appIdHelp', initial: '' }),
    appSecret: secretEntry({ label: 'signOn.feishu.appSecret', help: 'signOn.feishu.appSecretHelp' }),
  },
} satisfies ConfigGroup;

const [API, ACCOUNTS] = ['open.feishu.cn', 'accounts.feishu.cn'];

const CAUSES: Causes = {
  stale: [20003, 20004, 20065, 20049],
  outsider: [20010, 20021, 20022],
  credentials: [10003, 10014, 20002],
  permission: [20027, 99991672],
  callback: [20071],
};

const user = z.object({
  open_id: z.string().min(1),
  union_id: z.string().optional(),
  user_id: z.string().optional(),
  name: z.string().optional(),
  tenant_key: z.string(),
});

export const feishu: Provider = {
  group: feishuConfig.name,
  hosts: async () => ({ browserHosts: [ACCOUNTS], serverHosts: [ACCOUNTS, API] }),
  async connect(services) {
    const { appId, appSecret } = await readConfig(services, feishuConfig);
    if (!appId || !appSecret) return null;
    const { settings } = services;
    const ask = asker(services, CAUSES);
    const api = (path: string): string => serverUrl(settings, API, `/open-apis/${path}`);
    const bearing = (token: string): Record<string, string> => ({ authorization: `Bearer ${token}` });

    async function ourTenant(): Promise<string> {
      const { tenant_access_token: token } = await ask(
        postJson(api('auth/v3/tenant_access_token/internal'), { app_id: appId, app_secret: appSecret }),
        z.object({ tenant_access_token: z.string() }),
      );
      const { data } = await ask(
        { url: api('tenant/v2/tenant/query'), headers: bearing(token) },
        z.object({ data: z.object({ tenant: z.object({ tenant_key: z.string().min(1) }) }) }),
      );
      return data.tenant.tenant_key;
    }

    return {
      realm: appId,
      address: ({ callback, state, verifier }) =>
        browserUrl(settings, ACCOUNTS, '/open-apis/authen/v1/authorize', {
          client_id: appId,
          response_type: 'code',
          redirect_uri: callback,
          state,
          code_challenge: hash('sha256', verifier, 'base64url'),
          code_challenge_method: 'S256',
        }),
      async identify({ code, callback, verifier }) {
        const tenant = await ourTenant();
        const form = {
          grant_type: 'authorization_code',
          client_id: appId,
          client_secret: appSecret,
          code,
          redirect_uri: callback,
          code_verifier: verifier,
        };
        const grant = await ask(
          {
            url: serverUrl(settings, ACCOUNTS, '/oauth/v3/token'),
            method: 'POST',
            headers: { 'content-type': 'application/x-www-form-urlencoded' },
            body: new URLSearchParams(form).toString(),
          },
          z.object({ access_token: z.string() }),
        );
        const { data } = await ask(
          { url: api('authen/v1/user_info'), headers: bearing(grant.access_token) },
          z.object({ data: user }),
        );
        if (data.tenant_key !== tenant) throw refusal('outsider');
        const others = [data.union_id, data.user_id].flatMap((id) => id || []);
        return { subjects: [data.open_id, ...others], nickname: data.name ?? null };
      },
    };
  },
};
