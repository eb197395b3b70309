import fc from 'fast-check';
import { startOf } from '@/lib/domain/time';
import { quietUntil } from '../schedule';
import { WEBHOOKS } from '../testing/chat';
import { asHtml, asMarkdown, asPost, asText } from './markup';
import { dingtalkSign, feishuSign, findWebhook } from './robots';

test('signatures match the known vectors', () => {
  expect(dingtalkSign('SECexample123', 1700000000000)).toBe('XjxgsiP2+k0s0dQ2ap8bDNTvuqtMtTryM53gH1nvmG8=');
  expect(feishuSign('SECexample123', 1700000000)).toBe('GM11rtfWjNAwzUZu/Kmrb91QAA7jSOmBX2B26DzxWRk=');
});

test("a webhook is found in pasted text, and only on the services' own hosts", () => {
  const address = WEBHOOKS.dingtalkRobot;
  expect(findWebhook(`地址：${address}&timestamp=1&sign=x 。`)).toEqual({ kind: 'dingtalkRobot', address });
  expect(findWebhook(address.replace('.com/', '.com.example/'))).toBeUndefined();
  expect(findWebhook(address.replace('https', 'http'))).toBeUndefined();
});

test('no text can ping a group or add markup', () => {
  const pieces = ['<@all>', '@所有人', '<at user_id="all">', '[a](b)', '**', '`', '\n# ', '<a href="x">', '&lt;', '云'];
  const hostile = fc.array(fc.constantFrom(...pieces)).map((parts) => `甲${parts.join('')}乙`);
  const message = (text: string) => ({
    title: text,
    items: [{ heading: text, title: text, lines: [text], links: [] }],
  });
  const marks = (text: string) => text.replace(/[^<>@[\]*`#&\n]/g, '');
  fc.assert(
    fc.property(hostile, (text) => {
      for (const write of [asMarkdown, asText, (given: never) => JSON.stringify(asPost(given))]) {
        expect(marks(write(message(text) as never))).toBe(marks(write(message('甲') as never)));
      }
      expect(asHtml(message(text)).match(/</g)).toEqual(asHtml(message('甲')).match(/</g));
    }),
    { seed: 1 },
  );
});

test.each([
  ['22:00', '07:00', '2026-05-10 21:59', null],
  ['22:00', '07:00', '2026-05-10 22:00', '2026-05-11 07:00'],
  ['22:00', '07:00', '2026-05-10 03:00', '2026-05-10 07:00'],
  ['22:00', '07:00', '2026-05-10 07:00', null],
  ['12:00', '13:30', '2026-05-10 12:30', '2026-05-10 13:30'],
  ['12:00', '13:30', '2026-05-10 11:00', null],
])('quiet from %s to %s, at %s a message waits until %s', (quietFrom, quietTo, now, until) => {
  expect(quietUntil({ digestAt: '08:00', quietFrom, quietTo }, startOf(now)!)).toBe(until && startOf(until));
});
