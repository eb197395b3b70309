import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { signature } from '../aliyun';

/** The input of `POST /sysConfig/edit` that the stand-in accepts. */
export const SMS_CONFIG = {
  group: 'sms',
  accessKeyId: 'key-1',
  accessKeySecret: 'aliyun-secret-1',
  signName: '青岚科技',
  templateCode: 'SMS_1',
};

/** A stand-in for SendSms on the loopback address. Its `url` is the setting ALIYUN_SMS_URL. */
export async function startAliyun() {
  const sent: { phone: string; code: string }[] = [];
  const state = { requests: 0, reply: null as string | null };
  const server = createServer(async (request, response) => {
    state.requests++;
    const { Signature, ...given } = Object.fromEntries(new URLSearchParams(await text(request)));
    if (state.reply) return response.end(state.reply);
    if (Signature !== signature('POST', given, SMS_CONFIG.accessKeySecret)) {
      return response
        .writeHead(400)
        .end(JSON.stringify({ Code: 'SignatureDoesNotMatch', Message: JSON.stringify(given) }));
    }
    sent.push({ phone: given.PhoneNumbers!, code: JSON.parse(given.TemplateParam!).code });
    response.end(JSON.stringify({ Code: 'OK', Message: 'OK', BizId: `biz-${sent.length}` }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, sent, state, stop: () => once(server.close(), 'close') };
}
