import { createHmac, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { askService } from '@/lib/backend/platform/outside/exchange';
import { Failure } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { SECOND } from '@/lib/domain/time';
import type { MessageKey } from '@/messages';
import type { SmsAccount } from './config';

const LIMITS = { timeoutMs: 15 * SECOND, maxBytes: 100_000 };

const answer = z.object({ Code: z.string().regex(/^[\w.]{1,80}$/), BizId: z.string().max(100).nullish() });

const CAUSES: [RegExp, MessageKey][] = [
  [/LIMIT_CONTROL/, 'sms.problem.tooFrequent'],
  [/MOBILE_NUMBER/, 'sms.problem.number'],
  [/^isv\..*SIGN/, 'sms.problem.signName'],
  [/TEMPLATE|JSON_PARAM/, 'sms.problem.template'],
  [/OUT_OF_SERVICE|AMOUNT_NOT_ENOUGH/, 'sms.problem.balance'],
  [/DENY_IP_RANGE/, 'sms.problem.abroad'],
  [/RAM_PERMISSION|AccessKey|^Signature/, 'sms.problem.key'],
  [/TimeStamp/i, 'sms.problem.clock'],
];

/** RFC 3986, which encodes five marks more than JavaScript does. */
function encode(text: string): string {
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

function canonical(parameters: Record<string, string>): string {
  return Object.keys(parameters)
    .sort()
    .map((name) => `${encode(name)}=${encode(parameters[name] ?? '')}`)
    .join('&');
}

export function signature(method: string, parameters: Record<string, string>, secret: string): string {
  return createHmac('sha1', `${secret}&`)
    .update(`${method}&%2F&${encode(canonical(parameters))}`)
    .digest('base64');
}

/** Gives Aliyun's receipt. Never call it twice for one message: a second try may send and bill again. */
export async function sendCodeByAliyun(
  settings: Settings,
  account: SmsAccount,
  phone: string,
  code: string,
): Promise<string | null> {
  const parameters = {
    ...{ Action: 'SendSms', Version: '2017-05-25', Format: 'JSON', RegionId: 'cn-hangzhou' },
    ...{ AccessKeyId: account.accessKeyId, SignatureMethod: 'HMAC-SHA1', SignatureVersion: '1.0' },
    SignatureNonce: randomUUID(),
    // Aliyun checks it against the real time, wherever the workbench's clock was set.
    Timestamp: new Date().toISOString().replace(/\.\d+/, ''),
    ...{ PhoneNumbers: phone, SignName: account.signName.replace(/^【|】$/g, ''), TemplateCode: account.templateCode },
    TemplateParam: JSON.stringify({ code }),
  };
  const request = {
    url: settings.ALIYUN_SMS_URL,
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    body: canonical({ ...parameters, Signature: signature('POST', parameters, account.accessKeySecret) }),
  } as const;
  const reply = await askService(settings, request, LIMITS).catch(() => null);
  const { data } = answer.safeParse(reply);
  if (!data) throw new Failure('serviceFailed', { key: 'sms.problem.noAnswer' });
  if (data.Code === 'OK') return data.BizId ?? null;
  // Aliyun's own message is left out: for a bad signature it quotes the request, code and all.
  const key = CAUSES.find(([pattern]) => pattern.test(data.Code))?.[1] ?? 'sms.problem.other';
  throw new Failure('serviceFailed', { key, values: { code: data.Code } });
}
