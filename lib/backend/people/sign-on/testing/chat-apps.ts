import { hash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const SECRET = 'stand-in-secret';

/** Inputs of `POST /sysConfig/edit` that switch all three on. */
export const CHAT_APP_CONFIG = [
  { group: 'wecom', corpId: 'ww-ours', agentId: '1000002', appSecret: SECRET },
  { group: 'wecomSignOn', enabled: true },
  { group: 'dingtalk', corpId: 'ding-ours', clientId: 'ding-app', clientSecret: SECRET },
  { group: 'feishu', appId: 'cli_app', appSecret: SECRET },
];

export const USER_AGENTS = {
  wecom: 'Mozilla/5.0 (iPhone) Mobile/15E148 wxwork/4.1.30 MicroMessenger/7.0.1',
  dingtalk: 'Mozilla/5.0 (iPhone) Mobile/15E148 AliApp(DingTalk/7.6.0)',
  feishu: 'Mozilla/5.0 (iPhone) Mobile/15E148 Lark/7.30.0',
};

type Values = Record<string, string>;

const PAGES: Record<string, Values> = {
  '/connect/oauth2/authorize': { appid: 'ww-ours', agentid: '1000002', scope: 'snsapi_base', response_type: 'code' },
  '/wwlogin/sso/login': { appid: 'ww-ours', agentid: '1000002', login_type: 'CorpApp' },
  '/oauth2/auth': { client_id: 'ding-app', scope: 'openid corpid', prompt: 'consent', response_type: 'code' },
  '/open-apis/authen/v1/authorize': { client_id: 'cli_app', response_type: 'code', code_challenge_method: 'S256' },
};

/** The sign-on of WeCom, DingTalk and Feishu on one loopback port. A person named `outsider` is of another company. */
export async function startChatApps() {
  const codes = new Map<string, Values>();
  /** `person` is who holds the browser. `overrides` take the place of replies, by path. */
  const state = { person: 'ZhangSan', overrides: new Map<string, string>() };

  function issue(person: string, more: Values = {}) {
    const code = randomUUID();
    codes.set(code, { ...more, person });
    return code;
  }
  function spend(code = '') {
    const issued = codes.get(code);
    codes.delete(code);
    return issued;
  }

  /** Where the service's page sends the browser. */
  function consent(address: string, person = state.person) {
    const { pathname, searchParams } = new URL(address);
    const query = Object.fromEntries(searchParams);
    for (const [name, value] of Object.entries(PAGES[pathname]!))
      if (query[name] !== value) throw new Error(`Bad ${name}`);
    const back = new URL(query.redirect_uri!);
    back.searchParams.set(pathname === '/oauth2/auth' ? 'authCode' : 'code', issue(person, query));
    back.searchParams.set('state', query.state!);
    return back;
  }

  const ours = (person = '') => (person === 'outsider' ? 'theirs' : 'ours');
  const api: Record<string, (given: Values, token: string) => object> = {
    '/cgi-bin/gettoken': ({ corpsecret }) =>
      corpsecret === SECRET ? { errcode: 0, access_token: 'app' } : { errcode: 40001 },
    '/cgi-bin/auth/getuserinfo'({ code, access_token }) {
      const person = spend(code)?.person;
      if (access_token !== 'app' || !person) return { errcode: person ? 40014 : 40029 };
      return person === 'outsider' ? { errcode: 0, openid: 'o-1' } : { errcode: 0, userid: person };
    },
    '/v1.0/oauth2/accessToken': ({ appSecret }) =>
      appSecret === SECRET ? { accessToken: 'app' } : { code: 'invalidClientIdOrSecret' },
    '/v1.0/oauth2/userAccessToken'({ code, clientSecret, grantType }) {
      const person = clientSecret === SECRET && grantType === 'authorization_code' && spend(code)?.person;
      return person
        ? { accessToken: person, corpId: `ding-${ours(person)}` }
        : { code: 'invalidParameter.authCode.notFound' };
    },
    '/v1.0/contact/users/me': (_given, token) => ({ unionId: `union-${token}`, nick: '张三', mobile: '13900000001' }),
    '/topapi/user/getbyunionid': ({ unionid = '' }) => ({
      errcode: 0,
      result: { userid: unionid.slice(6), contact_type: unionid === 'union-contact' ? 1 : 0 },
    }),
    '/topapi/v2/user/getuserinfo'({ code }) {
      const person = spend(code)?.person;
      return person ? { errcode: 0, result: { userid: person, name: '张三' } } : { errcode: 40078 };
    },
    '/open-apis/auth/v3/tenant_access_token/internal': ({ app_secret }) =>
      app_secret === SECRET ? { code: 0, tenant_access_token: 'app' } : { code: 10014 },
    '/open-apis/tenant/v2/tenant/query': (_given, token) =>
      token === 'app' ? { code: 0, data: { tenant: { tenant_key: 'ours' } } } : { code: 99991663 },
    '/oauth/v3/token'({ code, redirect_uri, code_verifier = '' }) {
      const issued = spend(code);
      if (!issued) return { code: 20003 };
      if (issued.redirect_uri !== redirect_uri) return { code: 20071 };
      return issued.code_challenge === hash('sha256', code_verifier, 'base64url')
        ? { code: 0, access_token: issued.person }
        : { code: 20049 };
    },
    '/open-apis/authen/v1/user_info': (_given, token) => ({
      code: 0,
      data: { open_id: `ou_${token}`, user_id: token, name: '张三', tenant_key: ours(token), mobile: '+8613900000001' },
    }),
  };

  const server = createServer(async (request, response) => {
    const { pathname, searchParams, href } = new URL(request.url!, 'http://127.0.0.1');
    if (PAGES[pathname])
      return void response
        .writeHead(200, { 'content-type': 'text/html', refresh: `0;url=${consent(href).href}` })
        .end('<p>');
    const raw = await text(request);
    const body = raw.startsWith('{') ? JSON.parse(raw) : Object.fromEntries(new URLSearchParams(raw));
    const token = String(request.headers['x-acs-dingtalk-access-token'] ?? request.headers.authorization?.slice(7));
    response.end(
      state.overrides.get(pathname) ??
        JSON.stringify(api[pathname]?.({ ...Object.fromEntries(searchParams), ...body }, token) ?? {}),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    environment: { CHAT_API_URL: origin, CHAT_OPEN_URL: origin },
    ...{ state, consent, issue },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
