import { randomBytes } from 'node:crypto';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readDocuments } from '@/lib/backend/formats/documents';
import { wordTextToHtml } from './doc';
import { textOf } from './ocr/letters';
import { StringTable } from './sheets/string-table';
import {
  docxOf,
  pdfBox,
  pdfOf,
  pdfPicture,
  pdfText,
  sampleFile,
  wordParagraph,
  workbookOf,
  zipOf,
} from './testing/files';

const read = async (bytes: Buffer) => (await readDocuments('附件', bytes))[0]!;

test('a PDF gives its paragraphs unwrapped, and its ruled table with wrapped cells whole', async () => {
  const full = '本项目已具备招标条件，现对该项目进行公开招标，资金已经全部落实，采购人为青岚市教';
  const { html } = await read(
    pdfOf([
      pdfText(full, 55, 100),
      pdfText('育局。', 55, 118),
      pdfText('一、中标信息', 55, 136),
      ...[pdfBox(55, 150, 110, 20), pdfBox(165, 150, 110, 20), pdfBox(55, 170, 110, 40), pdfBox(165, 170, 110, 40)],
      ...[pdfText('供应商名称', 60, 165), pdfText('金额（万元）', 170, 165)],
      ...[pdfText('青岚云杉信息科技', 60, 185), pdfText('有限公司', 60, 202), pdfText('62.8', 170, 194)],
      pdfText('第1页', 280, 800),
    ]),
  );
  expect(html).toBe(
    `<p>${full}育局。</p>\n<p>一、中标信息</p>\n<table><tr><td>供应商名称</td><td>金额（万元）</td></tr>` +
      '<tr><td>青岚云杉信息科技有限公司</td><td>62.8</td></tr></table>',
  );
});

test('a docx keeps its tables and its text as text, and drops struck-out revisions', async () => {
  const cell = (text: string, properties = '') => `<w:tc><w:tcPr>${properties}</w:tcPr>${wordParagraph(text)}</w:tc>`;
  const body =
    '<w:p><w:del><w:r><w:t>预算90万</w:t></w:r></w:del><w:r><w:t>&lt;b&gt;预算80万</w:t></w:r></w:p>' +
    `<w:tbl><w:tr>${cell('包1', '<w:vMerge w:val="restart"/>')}${cell('甲')}</w:tr>` +
    `<w:tr>${cell('', '<w:vMerge/>')}${cell('乙')}</w:tr></w:tbl>`;
  expect((await read(await docxOf(body))).html).toBe(
    '<p>&lt;b&gt;预算80万</p><table><tr><td rowspan="2"><p>包1</p></td><td><p>甲</p></td></tr>' +
      '<tr><td><p>乙</p></td></tr></table>',
  );
});

test.each(['xlsx', 'xls'] as const)('%s cells keep what their format means', async (type) => {
  const number = (v: number, z: string) => ({ t: 'n', v, z });
  const cells = [
    number(46090.5, 'yyyy"年"m"月"d"日"'),
    number(7215, '000000'),
    number(62.8, '0.00"万元"'),
    number(628000, '0\\.0,"万元"'),
    number(0.85, '0%'),
    0.1 + 0.2,
  ];
  expect((await read(workbookOf({ 清单: [['标题'], cells] }, type, ['A1:F1']))).html).toBe(
    '<table><tr><td colspan="6">标题</td></tr><tr><td>2026-03-09 12:00</td><td>007215</td><td>62.8万元</td>' +
      '<td>628000元</td><td>85%</td><td>0.3</td></tr></table>',
  );
});

test('a zip gives each member, under its GBK name too, and one bad member spoils no other', async () => {
  const name = iconv.encode('招标文件', 'gbk').toString('latin1');
  const packed = await zipOf({ 'ABCDEFGH.docx': await docxOf(wordParagraph('正文')), 'b.docx': 'PK\x03\x04' });
  const zip = Buffer.from(packed.toString('latin1').replaceAll('ABCDEFGH', name), 'latin1');
  // Clears the directory's mark that the name is UTF-8.
  zip[zip.lastIndexOf(name, undefined, 'latin1') - 46 + 9] = 0;
  expect(await readDocuments('附件.zip', zip)).toMatchObject([
    { name: '附件.zip/招标文件.docx', html: '<p>正文</p>' },
    { name: '附件.zip/b.docx', unread: { key: 'documents.damaged' } },
  ]);
});

test('an old Word file keeps its paragraphs, and its table with empty and two-line cells', async () => {
  expect((await read(sampleFile('award.doc'))).html).toContain(
    '<p>二、中标信息</p>\n<table><tr><td>序号</td><td>供应商名称</td><td>供应商地址</td><td>中标金额（元）</td></tr>' +
      '<tr><td>1</td><td>青岚云杉信息科技有限公司</td><td>云杉路1号<br>三层</td><td>628,000.00</td></tr>' +
      '<tr><td>2</td><td>青岚白桦网络工程有限公司</td><td></td><td>1,317,500.50</td></tr></table>\n<p>三、',
  );
});

test('the rows of a wide table in one are found without their ends', () => {
  const html = wordTextToHtml(
    '清单：\n包\t名称\t数量\t单价\t备注\t\t1\t交换机\t2\t900\t\t\t\t路由器\t1\t500\t\t\t以上。\n',
  );
  expect(html.replaceAll('</td><td>', '|').match(/(?<=>)[^<\n]+/g)).toEqual([
    '清单：',
    '包|名称|数量|单价|备注',
    '1|交换机|2|900|',
    '|路由器|1|500|',
    '以上。',
  ]);
});

test.each(['files.7z', 'files.rar'])('%s gives each member under its Chinese name', async (name) => {
  expect(await readDocuments('a', sampleFile(name))).toMatchObject([
    { name: 'a/附件/说明.txt', text: '预算金额：86万元' },
    { name: 'a/清单.txt', text: '光模块' },
  ]);
});

test('a file past the limit is refused while it is still arriving, and the limit is named', async () => {
  async function* endless() {
    for (;;) yield Buffer.alloc(2 ** 20);
  }
  expect(await readDocuments('a', endless)).toMatchObject([
    { unread: { key: 'documents.tooLarge', values: { megabytes: 100 } } },
  ]);
});

test('a member that takes all the memory costs only itself', async () => {
  const filler = deflateSync(Buffer.alloc(400 * 2 ** 20, ' '), { level: 1 }).toString('latin1');
  const greedy = pdfOf([])
    .toString()
    .replace(/<<\/Length 0>>\nstream\n/, () => `<</Length ${filler.length}/Filter/FlateDecode>>\nstream\n${filler}`);
  expect(
    await readDocuments('a', await zipOf({ 'b.pdf': Buffer.from(greedy, 'latin1'), 'c.txt': '正文' })),
  ).toMatchObject([{ unread: { key: 'documents.outOfMemory', values: { megabytes: 480 } } }, { text: '正文' }]);
});

test('shared strings come back the same from memory and from disk', () => {
  const table = new StringTable();
  const texts = Array.from({ length: 70 }, (_, at) => (at % 9 ? `${at}${'标'.repeat(100_000)}` : ''));
  for (const text of texts) table.add(text);
  expect(texts.filter((text, at) => table.at(at) !== text)).toEqual([]);
  expect([table.at(70), table.at(NaN)]).toEqual(['', '']);
});

test('a number with a doubtful digit is blanked whole', () => {
  const letters = [...'预算12,362.49元，工期90天'].map((text) => ({
    text,
    offset: 0,
    sureness: text === '6' ? 0.4 : 0.99,
  }));
  expect(textOf(letters)).toBe('预算□□□□□□□□□元，工期90天');
});

const nested = async (depth: number): Promise<Buffer> => zipOf({ 'a.zip': depth ? await nested(depth - 1) : '正文' });

test.each([
  ['scanned', async () => pdfOf([pdfPicture, pdfText('扫描全能王 创建', 280, 800)])],
  ['scanned', async () => pdfOf([pdfText('αβγδεζηθικλμνξοπ#$&*абвгдежз', 55, 100)])],
  ['scanned', async () => sampleFile('scan.png')],
  ['locked', async () => sampleFile('locked.7z')],
  ['unpackable', async () => sampleFile('files.7z').subarray(0, 100)],
  ['tooManyPages', async () => pdfOf(...Array.from({ length: 1001 }, () => []))],
  ['tooLong', () => docxOf(wordParagraph(randomBytes(8192).toString('hex')).repeat(1300))],
  ['damaged', async () => Buffer.from('%PDF-1.4\n')],
  ['bomb', () => zipOf({ 'a.txt': Buffer.alloc(21 * 2 ** 20) })],
  ['bomb', () => nested(4)],
  ['unsupported', async () => Buffer.from('{\\rtf1 }')],
  ['blank', async () => Buffer.alloc(0)],
])('a file is reported as %s', async (cause, make) => {
  expect(await read(await make())).toMatchObject({ html: null, text: null, unread: { key: `documents.${cause}` } });
});

test('a workbook with any byte changed is read or reported', async () => {
  const whole = workbookOf({ 清单: [['标题', 1]] });
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      const { html, text, unread } = await read(Buffer.from(whole).fill(byte, at, at + 1));
      expect(html ?? text ?? unread).toBeTruthy();
    }),
    { seed: 5, numRuns: 40 },
  );
});
