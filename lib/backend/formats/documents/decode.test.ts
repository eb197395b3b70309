import fc from 'fast-check';
import iconv from 'iconv-lite';
import { decodeBytes } from './decode';

const withTag = (tag: string, hex: string) => Buffer.concat([Buffer.from(tag), Buffer.from(hex, 'hex')]);

test('the charset may be only in a meta tag, and gb2312 is read as GB18030', () => {
  expect(decodeBytes(withTag('<meta charset="gbk">', 'd5d0b1eab9abb8e6'), 'text/html')).toMatch(/>招标公告$/);
  expect(decodeBytes(withTag('', 'cdf586b4'), 'text/html; charset=gb2312')).toBe('王喆');
});

test('a UTF-8 page with a character cut in half stays UTF-8', () => {
  const cut = Buffer.concat([Buffer.from('某市政务云平台等保测评项目招标公告'), Buffer.from('e68b', 'hex')]);
  expect(decodeBytes(cut)).toContain('招标公告');
});

test('any text comes back the same, however it is encoded and labelled', () => {
  const saving = fc.constantFrom(
    ['utf-8', '', false],
    ['utf-8', 'gb2312', true],
    ['utf-8', 'gb2312', false],
    ['utf-16le', 'utf-8', true],
    ['utf-16be', '', true],
    ['gb18030', 'GBK', false],
    ['gb18030', '', false],
    ['gb18030', 'ISO-8859-1', false],
    ['gb18030', 'utf-8', false],
    ['gb18030', 'nonsense', false],
  );
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(...'招标喆𠮷（5G） \n') }),
      saving,
      (more, [encoding, label, addBOM]) => {
        const text = `采购公告${more}`;
        expect(decodeBytes(iconv.encode(text, encoding, { addBOM }), `text/html; charset=${label}`)).toBe(text);
      },
    ),
    { seed: 5 },
  );
});
