import fc from 'fast-check';
import iconv from 'iconv-lite';
import { readDocuments } from '@/lib/backend/formats/documents';
import { docxOf, pdfBox, pdfOf, pdfText, wordParagraph, workbookOf, zipOf } from './testing/files';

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

const nested = async (depth: number): Promise<Buffer> => zipOf({ 'a.zip': depth ? await nested(depth - 1) : '正文' });

test.each([
  ['scanned', async () => pdfOf([pdfBox(0, 0, 595, 842), pdfText('1', 280, 800)])],
  ['damaged', async () => Buffer.from('%PDF-1.4\n')],
  ['bomb', () => zipOf({ 'a.txt': Buffer.alloc(21 * 2 ** 20) })],
  ['bomb', () => nested(4)],
  ['unsupported', async () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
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
