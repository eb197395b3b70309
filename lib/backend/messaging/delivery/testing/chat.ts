import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export const ROBOT_SECRET = 'SECexample123';

/** As users paste them. With `CHAT_API_URL` set, only their paths are used. */
export const WEBHOOKS = {
  wecomRobot: 'https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=test-key',
  dingtalkRobot: 'https://oapi.dingtalk.com/robot/send?access_token=test-token',
  feishuRobot: 'https://open.feishu.cn/open-apis/bot/v2/hook/test-hook',
};

export const WECOM_APP = { group: 'wecom', corpId: 'ww-test', agentId: '1000002', appSecret: 'app-secret' };

const hmac = (key: string, message: string) => createHmac('sha256', key).update(message).digest('base64');

/** WeCom, DingTalk and Feishu on one loopback port. It checks sizes, signatures and tokens as they are documented. */
export async function startChatServer() {
  const received: { kind: string; text: string }[] = [];
  /** `answers` are given in place of the next replies. */
  const state = { token: 'token-1', answers: [] as ({ status?: number; body: string } | undefined)[] };

  function answer({ pathname, searchParams: query }: URL, raw: string): object {
    const body = JSON.parse(raw || '{}');
    const take = (kind: string, content: string, most: number, measured = content) => {
      if (Buffer.byteLength(measured) > most) return { errcode: 40058, errmsg: 'exceed max length' };
      received.push({ kind, text: content });
      return kind === 'feishuRobot' ? { code: 0, msg: 'success' } : { errcode: 0, errmsg: 'ok' };
    };
    switch (pathname) {
      case '/cgi-bin/gettoken':
        return query.get('corpsecret') === WECOM_APP.appSecret
          ? { errcode: 0, access_token: state.token }
          : { errcode: 40001 };
      case '/cgi-bin/message/send':
        if (query.get('access_token') !== state.token) return { errcode: 42001 };
        if (body.touser === 'unlicensed') return { errcode: 0, unlicenseduser: body.touser };
        return body.touser === 'nobody'
          ? { errcode: 0, invaliduser: 'nobody' }
          : take('wecom', body.text.content, 2048);
      case '/cgi-bin/webhook/send':
        return take('wecomRobot', body.markdown.content, 4096);
      case '/robot/send':
        return query.get('sign') === hmac(ROBOT_SECRET, `${query.get('timestamp')}\n${ROBOT_SECRET}`)
          ? take('dingtalkRobot', body.markdown.text, 20_000, raw)
          : { errcode: 310000, errmsg: 'sign not match' };
      default:
        return body.sign === hmac(`${body.timestamp}\n${ROBOT_SECRET}`, '')
          ? take('feishuRobot', JSON.stringify(body.content.post.zh_cn), 20_000, raw)
          : { code: 19021, msg: 'sign match fail' };
    }
  }

  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const { status = 200, body } = state.answers.shift() ?? {
      body: JSON.stringify(answer(new URL(request.url!, url), raw)),
    };
    response.writeHead(status, { 'content-type': 'text/plain' }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const url: string = `http://${host}`;
  const environment = { CHAT_API_URL: url, ALLOWED_NETWORKS: host };
  return { received, state, environment, stop: () => new Promise((resolve) => server.close(resolve)) };
}
