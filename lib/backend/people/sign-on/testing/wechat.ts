import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

export const WECHAT_APP = { appId: 'wx-stand-in', appSecret: 'stand-in-secret' };

/** WeChat's website sign-in on loopback. Links on its QR page stand for scanning and for refusing. */
export async function startWechatStandIn(port = 0) {
  const codes = new Map<string, { openid: string; used: boolean }>();
  /** Raw replies that take the place of the real ones, by path. */
  const overrides = new Map<string, string>();

  /** What the browser is sent back with when this person consents. */
  function scan(qrAddress: string, openid: string) {
    const code = randomUUID();
    codes.set(code, { openid, used: false });
    return { code, state: new URL(qrAddress).searchParams.get('state')! };
  }

  function qrPage(address: URL) {
    const query = Object.fromEntries(address.searchParams);
    if (query.appid !== WECHAT_APP.appId || query.scope !== 'snsapi_login' || query.response_type !== 'code') {
      return '<p>参数错误</p>';
    }
    const link = (label: string, values: Record<string, string>) => {
      const back = new URL(query.redirect_uri!);
      for (const [name, value] of Object.entries(values)) back.searchParams.set(name, value);
      return `<p><a target="_top" href="${back.href.replaceAll('&', '&amp;')}">${label}</a></p>`;
    };
    const people = ['甲', '乙'].map((person) => link(`${person}扫码`, scan(address.href, person)));
    return people.join('') + link('拒绝', { state: query.state! });
  }

  function exchange({ appid, secret, code = '' }: Record<string, string>) {
    if (appid !== WECHAT_APP.appId) return { errcode: 40013, errmsg: 'invalid appid' };
    if (secret !== WECHAT_APP.appSecret) return { errcode: 40125, errmsg: 'invalid appsecret' };
    const issued = codes.get(code);
    if (!issued) return { errcode: 40029, errmsg: 'invalid code' };
    if (issued.used) return { errcode: 40163, errmsg: `code been used, rid: ${randomUUID()}` };
    issued.used = true;
    return { access_token: code, expires_in: 7200, openid: issued.openid, scope: 'snsapi_login' };
  }

  function profile({ access_token = '', openid }: Record<string, string>) {
    if (codes.get(access_token)?.openid !== openid) return { errcode: 40003, errmsg: 'invalid openid' };
    return { openid, nickname: `微信${openid}🌱`, sex: 0, headimgurl: '', privilege: [] };
  }

  const server = createServer((request, response) => {
    const address = new URL(request.url!, 'http://127.0.0.1');
    if (address.pathname === '/connect/qrconnect') {
      response.setHeader('content-type', 'text/html; charset=utf-8');
      return response.end(`<!doctype html><html lang="zh-CN"><title>微信登录</title><main>${qrPage(address)}</main>`);
    }
    const answer = address.pathname === '/sns/userinfo' ? profile : exchange;
    response.setHeader('content-type', 'text/plain');
    response.end(overrides.get(address.pathname) ?? JSON.stringify(answer(Object.fromEntries(address.searchParams))));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    environment: { WECHAT_OPEN_URL: origin, WECHAT_API_URL: origin },
    overrides,
    scan,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
