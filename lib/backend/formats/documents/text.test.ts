import fc from 'fast-check';
import iconv from 'iconv-lite';
import { text as whole } from 'node:stream/consumers';
import { decodeFile } from '@/lib/backend/platform/core/encoding';
import { fileInMemory, textOf } from '@/lib/backend/formats/uploads/file';
import { readMhtml } from './mhtml';
import { decodeReply } from './web-page';

const withTag = (tag: string, hex: string) => Buffer.concat([Buffer.from(tag), Buffer.from(hex, 'hex')]);

test('the charset may be only in a meta tag, and gb2312 is read as GB18030', () => {
  expect(decodeReply(withTag('<meta charset="gbk">', 'd5d0b1eab9abb8e6'), 'text/html')).toMatch(/>招标公告$/);
  expect(decodeReply(withTag('', 'cdf586b4'), 'text/html; charset=gb2312')).toBe('王喆');
});

test('a UTF-8 page with a character cut in half stays UTF-8', () => {
  const cut = Buffer.concat([Buffer.from('某市政务云平台等保测评项目招标公告'), Buffer.from('e68b', 'hex')]);
  expect(decodeReply(cut)).toContain('招标公告');
});

test('any reply comes back as it was written', () => {
  const saving = fc.constantFrom(
    ['utf-8', '', false],
    ['utf-8', 'gb2312', true],
    ['utf-8', 'gb2312', false],
    ['utf-16le', 'utf-8', true],
    ['utf-16be', '', true],
    ['gb18030', 'GBK', false],
    ['gb18030', '', false],
    ['gb18030', 'nonsense', false],
  );
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'招标喆𠮷（5G） \n') }),
      saving,
      (more, [encoding, label, addBOM]) => {
        const text = `采购公告${more}`;
        expect(decodeReply(iconv.encode(text, encoding, { addBOM }), `text/html; charset=${label}`)).toBe(text);
      },
    ),
    { seed: 5 },
  );
});

test('a file reads the same whole and streamed, wherever its first Chinese stands', async () => {
  const words = fc.array(fc.constantFrom('招标', '王喆', '𠮷', '（5G）', '一', '联通', ',12\n'), { minLength: 3 });
  const encodings = fc.constantFrom('utf-8', 'gb18030', 'utf-16le', 'utf-16be');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(0, 7, 65_535, 70_000), words, encodings, async (lead, rest, encoding) => {
      const text = `${'a'.repeat(lead)}标题${rest.join('')}`;
      const bytes = iconv.encode(text, encoding, { addBOM: encoding.includes('16') });
      expect([decodeFile(bytes) === text, (await whole(textOf(fileInMemory('a', bytes)))) === text]).toEqual([
        true,
        true,
      ]);
    }),
    { seed: 5 },
  );
});

test('a page saved as one file keeps its own encoding and address, and leaves out its frames', async () => {
  const part = (address: string, html: string) =>
    `--B\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: base64\r\nContent-Location: ${address}\r\n\r\n` +
    `${iconv.encode(html, 'gbk').toString('base64')}\r\n`;
  const parts = part('https://portal.example/1.html', '<p>招标公告</p>') + part('cid:frame', '<p>广告</p>');
  expect(await readMhtml(Buffer.from(`Content-Type: multipart/related; boundary="B"\r\n\r\n${parts}--B--`))).toEqual({
    html: '<p>招标公告</p>',
    url: 'https://portal.example/1.html',
  });
});
