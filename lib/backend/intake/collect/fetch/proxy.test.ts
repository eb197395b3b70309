import dns from 'node:dns';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { connectTo } from '@/lib/backend/people/providers';
import { callChat } from '@/lib/backend/messaging/delivery/channels/chat-call';
import { sendCodeByAliyun } from '@/lib/backend/messaging/sms/aliyun';
import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';

const REPLY = { access_token: 'token', openid: 'person', nickname: '林小舟', Code: 'OK', BizId: 'receipt', errcode: 0 };

let workbench: TestWorkbench;
const hosts = new Set<string>();
const proxy = createServer((request, response) => {
  hosts.add(new URL(request.url!).host);
  response.end(JSON.stringify(REPLY));
});

beforeAll(async () => {
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  workbench = await openTestWorkbench('sqlite', {
    HTTPS_PROXY: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    WECHAT_API_URL: 'http://wechat.test',
    ALIYUN_SMS_URL: 'http://sms.test',
    CHAT_API_URL: 'http://chat.test',
  });
  // As on an intranet, no outside name resolves.
  const unknown = Object.assign(new Error('not found'), { code: 'ENOTFOUND' });
  jest.spyOn(dns.promises, 'lookup').mockRejectedValue(unknown);
});
beforeEach(() => hosts.clear());
afterAll(async () => {
  jest.restoreAllMocks();
  proxy.close().closeAllConnections();
  await workbench.close();
});

test('WeChat sign-in goes through the proxy', async () => {
  const admin = await workbench.signIn();
  await admin.call('POST /sysConfig/edit', { group: 'wechat', appId: 'wx-stand-in', appSecret: 'stand-in-secret' });
  const { identify } = await connectTo(workbench, 'wechat');
  expect(await identify({ code: 'code', callback: '', state: '', verifier: '' })).toEqual({
    subjects: ['person'],
    nickname: '林小舟',
  });
  expect([...hosts]).toEqual(['wechat.test']);
});

test('a text message goes through the proxy', async () => {
  const account = { accessKeyId: 'id', accessKeySecret: 'key', signName: '青岚', templateCode: 'T', dailyLimit: 1 };
  expect(await sendCodeByAliyun(workbench.settings, account, '13900000001', '123456')).toBe('receipt');
  expect([...hosts]).toEqual(['sms.test']);
});

test('a chat message goes through the proxy', async () => {
  expect(await callChat(workbench.settings, new URL('http://chat.test/send'), {})).toMatchObject({ code: 0 });
  expect([...hosts]).toEqual(['chat.test']);
});
