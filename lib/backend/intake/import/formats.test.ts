import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { Failure } from '@/lib/backend/platform/core/failure';
import {
  docxOf,
  pdfOf,
  pdfText,
  sampleFile,
  wordParagraph,
  workbookOf,
  zipOf,
} from '@/lib/backend/formats/documents/testing/files';
import { describeWithShared, sharedPath } from '@/lib/backend/testing/shared';
import { fileInMemory } from '@/lib/backend/formats/uploads/file';
import { checkRowLimit } from './formats/row-limit';
import { readSheet } from '@/lib/backend/formats/tables';
import { surveyFile } from './survey';
import { read } from './testing/read';

const HEADER = ['公告标题', '发布时间', '采购单位', '中标金额(万元)'];
const ROWS = [
  ['政务云扩容项目中标公告', '2026-03-09', '青岚市教育局', '1234.5'],
  ['校园专线项目成交公告', '2026-03-09', '青岚市教育局', '12'],
];
const CLEAN = {
  records: [
    { title: ROWS[0]![0], publishedAt: '2026-03-09', buyer: '青岚市教育局', awardAmount: 1_234_500_000 },
    { title: ROWS[1]![0], publishedAt: '2026-03-09', buyer: '青岚市教育局', awardAmount: 12_000_000 },
  ],
  refused: [],
  questions: [],
};
const TABLE = [HEADER, ...ROWS];
const OBJECTS = ROWS.map((row) => Object.fromEntries(HEADER.map((name, at) => [name, row[at]])));
const csv = (rows: string[][], mark = ',', end = '\n') => rows.map((row) => row.join(mark)).join(end);
const cells = (row: string[]) => `<tr>${row.map((cell) => `<td>${cell}`).join('')}`;

test.each<[string, () => Buffer | string | Promise<Buffer>]>([
  ['plain.csv', () => csv(TABLE)],
  ['mark-and-semicolons.csv', () => `\ufeffsep=;\r\n${csv(TABLE, ';', '\r\n')}`],
  ['gb18030.csv', () => iconv.encode(csv(TABLE, ',', '\r'), 'gb18030')],
  ['unicode.txt', () => iconv.encode(csv(TABLE, '\t', '\r\n'), 'utf16le', { addBOM: true })],
  ['packed.csv.gz', () => gzipSync(csv(TABLE))],
  [
    'framed.csv',
    () =>
      csv([['三月中标'], [], HEADER, ROWS[0]!, [',,'], HEADER, ROWS[1]!, ['合计', '', '', '1246.5'], ['注：仅供参考']]),
  ],
  ['unit-above.csv', () => csv([['单位：万元'], [...HEADER.slice(0, 3), '中标金额'], ...ROWS])],
  [
    'spelt.csv',
    () =>
      ' Title ,发布 时间,采购单位,中标金额（万元）,预算\n政务云扩容项目中标公告,2026年3月9日,青岚市教育局,"1,234.5",--\n' +
      '校园专线项目成交公告,46090,青岚市教育局,12万,/',
  ],
  ['second-sheet.xlsx', () => workbookOf({ 空: [], 说明: [['导出说明'], ['无']], 数据: TABLE })],
  ['real.xls', () => workbookOf({ 数据: TABLE }, 'xls')],
  ['xml.xls', () => workbookOf({ 数据: TABLE }, 'xlml')],
  ['page.xls', () => `<html><table>${TABLE.map(cells).join('')}</table>`],
  [
    'spans.html',
    () =>
      `<table>${cells(HEADER)}<tr><td>${ROWS[0]![0]}<td rowspan=2>2026/3/9<td rowspan=2>青岚市教育局<td>1234.5${cells([ROWS[1]![0]!, '12'])}`,
  ],
  [
    'merged.xlsx',
    () =>
      workbookOf(
        {
          数据: [
            ['三月中标'],
            [...HEADER.slice(0, 3), '金额（万元）'],
            ['', '', '', '中标金额'],
            ROWS[0]!,
            [ROWS[1]![0], '', '', 12],
          ],
        },
        'xlsx',
        ['A1:D1', 'A2:A3', 'B2:B3', 'C2:C3', 'B4:B5', 'C4:C5'],
      ),
  ],
  ['exponent.csv', () => csv(TABLE).replace('1234.5', '1.2345E+03')],
  ['decimal-comma.csv', () => csv(TABLE, ';').replace('1234.5', '1.234,5')],
  ['fenced.txt', () => `\`\`\`csv\n${csv(TABLE)}\n\`\`\``],
  [
    'python.jsonl',
    () => `# 三月\n${OBJECTS.map((row) => JSON.stringify(row).replace('}', ',"budget":NaN,}')).join('\n')}`,
  ],
  ['lines.jsonl', () => OBJECTS.map((row) => JSON.stringify(row)).join('\r\n')],
  ['array.json', () => JSON.stringify(OBJECTS, null, 2)],
  ['reply.json', () => JSON.stringify({ code: 0, data: { total: 2, items: OBJECTS } })],
  ['pretty.json', () => OBJECTS.map((row) => JSON.stringify(row, null, 2)).join('\n')],
  ['two.zip', () => zipOf({ 'a.csv': csv([HEADER, ROWS[0]!]), 'b.json': JSON.stringify(OBJECTS[1]) })],
])('%s reads as the clean file does', async (name, make) => {
  expect(await read(name, await make())).toMatchObject(CLEAN);
});

test('a bare small sum and a date in doubt are asked about, and the answers are used', async () => {
  const file = '标题,发布时间,预算\n专线项目,3/9/2026,62.8';
  expect((await read('a.csv', file)).questions).toMatchObject([
    { about: 'unit' },
    { about: 'dateOrder', orders: ['dmy', 'mdy'] },
  ]);
  expect(await read('a.csv', file, { unit: 'wan', dateOrder: 'mdy' })).toMatchObject({
    questions: [],
    records: [{ publishedAt: '2026-03-09', budget: 62_800_000 }],
  });
});

test('a key or project number that Excel has rounded stays empty, so that it joins no two notices', async () => {
  const { records } = await read('a.csv', '标题,日期,项目编号,公告ID\n专线项目,20260309,3.209E+17,1.1E+18');
  expect(records).toMatchObject([{ projectNo: null, key: null }]);
});

test.each([
  [30, 120_000_000],
  [90, null],
])('rows that only name another winner are one notice: 90 and %d make %s', async (second, awardAmount) => {
  const row = (winner: string, sum: number) => `专线中标公告,20260309,https://portal.example/1,${winner},${sum}`;
  const file = ['标题,日期,链接,中标人,中标金额(万元)', row('云杉科技公司', 90), row('远帆网络公司', second)].join(
    '\n',
  );
  expect((await read('a.csv', file)).records).toMatchObject([
    { winners: ['云杉科技公司', '远帆网络公司'], awardAmount },
  ]);
});

test("a row with a winner and only a project's name is an award", async () => {
  const file = '标题,日期,中标人\n校园专线项目,20260309,云杉科技公司\n井盖采购招标,20260309,云杉科技公司';
  expect((await surveyFile(fileInMemory('a.csv', file))).preview).toMatchObject([{ type: 302 }, { type: 302 }]);
});

test('unknown headers are asked about, and can be named', async () => {
  const file = '事项,登出,撤下\n专线项目,20260309,20260409';
  expect((await read('a.csv', file)).questions).toMatchObject([{ field: 'title' }, { field: 'publishedAt' }]);
  const { records } = await read('a.csv', file, { fields: { 事项: 'title', 登出: 'publishedAt' } });
  expect(records).toMatchObject([{ title: '专线项目', publishedAt: '2026-03-09' }]);
});

test.each([
  ['a.csv', `${csv(TABLE)}\n甲,2026-03-09,某局,1,234`, '4 sheets.tooManyCells'],
  ['a.csv', `${csv(TABLE)}\n"甲,2026-03-09,某局,1\n`, '4 sheets.unclosedQuote'],
  ['a.csv', `${csv(TABLE)}\n甲,2026-02-30,某局,1`, '4 record.badPublishedAt'],
  [
    'a.json',
    `[${JSON.stringify(OBJECTS[0])},\n{"title":甲},\n${JSON.stringify(OBJECTS[1])}]`,
    '2 importing.row.notJson',
  ],
  ['a.json', `${JSON.stringify(OBJECTS).slice(0, -1)},\n{"title":"甲`, '2 importing.row.unclosedJson'],
])('a bad row of %s is refused with its place and cause, and the rest go in', async (name, file, refusal) => {
  expect(await read(name, file)).toMatchObject({ ...CLEAN, refused: [refusal] });
});

test('a cut-off gzip keeps its whole rows and says so', async () => {
  const lines = Array.from({ length: 300 }, (_, at) => JSON.stringify({ ...OBJECTS[0], id: Math.sin(at) }));
  const { records, refused, incomplete } = await read('a.jsonl.gz', gzipSync(lines.join('\n')).subarray(0, 2000));
  expect([records.length > 50, refused, incomplete]).toEqual([true, [], true]);
});

test('too many rows are refused before any is read; blank rows and the lines of a cell are no rows', async () => {
  const rowsSeen = { throwIfAborted: jest.fn() } as unknown as AbortSignal;
  const file = fileInMemory('a.csv', `title,date\n${'a,b\n'.repeat(1_000_001)}`);
  await expect(surveyFile(file, {}, { signal: rowsSeen })).rejects.toMatchObject({ kind: 'tooLarge' });
  expect(rowsSeen.throwIfAborted).not.toHaveBeenCalled();

  const padded = `title,text\na,"${'b\n'.repeat(1_000_001)}"\n${',\n'.repeat(1_000_001)}`;
  await expect(checkRowLimit(fileInMemory('a.csv', padded), true)).resolves.toBeUndefined();
});

const LINES = [
  '青岚市教育局校园专线项目',
  '公开招标公告',
  '预算金额：62.8万元',
  '开标时间：2026年3月30日',
  '2026年3月9日',
];
const PAGE = `<html><body><h1>${LINES[0]}${LINES[1]}</h1><p>发布时间：2026-03-09</p><p>${LINES[2]}</p>`;

test.each<[string, () => Buffer | string | Promise<Buffer>]>([
  ['a.txt', () => LINES.join('\r\n')],
  ['a.docx', () => docxOf(LINES.map(wordParagraph).join(''))],
  ['a.pdf', () => pdfOf(LINES.map((line, at) => pdfText(line, 55, 100 + at * 20)))],
  ['a.html', () => iconv.encode(PAGE, 'gbk')],
  [
    'a.mhtml',
    () =>
      'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="B"\r\n\r\n--B\r\nContent-Type: text/html\r\n' +
      `Content-Transfer-Encoding: quoted-printable\r\n\r\n${encodeURI(PAGE).replaceAll('%', '=')}\r\n--B--`,
  ],
])('%s is one notice, with its title and the day it was published', async (name, make) => {
  expect((await read(name, await make())).records).toMatchObject([
    { title: LINES[0]! + LINES[1], publishedAt: '2026-03-09' },
  ]);
});

test('a text with no day of publication is refused until one is given', async () => {
  const text = LINES.slice(0, -1).join('\n');
  expect((await read('a.txt', text)).refused).toEqual(['1 importing.row.undated']);
  expect((await read('a.txt', text, { publishedAt: '2026-03-01' })).records).toMatchObject([
    { publishedAt: '2026-03-01' },
  ]);
});

test('any objects come out of a JSON array whole, and any text is read or refused with a cause', async () => {
  const title = fc.string({ unit: fc.constantFrom(...'甲"\\{}[],:') }).map((text) => `题${text}`);
  await fc.assert(
    fc.asyncProperty(fc.array(title, { minLength: 1 }), async (titles) => {
      const rows = titles.map((each) => ({ title: each, publishedAt: '2026-03-09' }));
      expect((await read('a.json', JSON.stringify(rows))).records).toMatchObject(rows);
    }),
    { seed: 5, numRuns: 40 },
  );
  const noise = fc.string({ unit: fc.constantFrom('标题', '日期', '<td>', '<tr>', ...'",\t\n{[1'), maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(noise, fc.constantFrom('a.csv', 'a.txt'), (text, name) =>
      read(name, text).then(
        ({ records, refused }) => records.length + refused.length > 0,
        (error) => error instanceof Failure,
      ),
    ),
    { seed: 5, numRuns: 150 },
  );
});

test("any sheet can be read into a caller's own fields", async () => {
  const shape = {
    headers: { name: ['姓名'], phone: ['手机号', 'phone'], role: ['角色'] },
    required: ['phone'],
    mostRows: 1,
  } as const;
  const all = async (content: Buffer | string) => {
    const rows = [];
    for await (const row of readSheet(fileInMemory('a', content), shape)) rows.push(row);
    return rows;
  };
  expect(await all(workbookOf({ 名单: [['人员名单'], ['姓 名', 'Phone*'], ['林小舟', 13900000001]] }))).toEqual([
    { part: '名单', line: 3, values: { name: '林小舟', phone: '13900000001', role: '' } },
  ]);
  await expect(all('姓名,部门\n林小舟,政企部')).rejects.toThrow('no “手机号” column');
  await expect(all('phone\n1\n2')).rejects.toMatchObject({ kind: 'tooLarge' });
});

describeWithShared('real files', () => {
  const real = (...parts: string[]) => read(parts.at(-1)!, readFileSync(sharedPath(...parts)));

  test('a workbook of awards is read as it is', async () => {
    const { records, refused, questions } = await real('notices', 'anhui-awards.xlsx');
    expect([records.length, refused, questions]).toEqual([8789, [], []]);
    expect(records[3]).toMatchObject({ publishedAt: '2023-10-13', buyer: '安徽省商务厅', awardAmount: 47_440_000 });
  });

  test("a saved page's title is its heading, not the site's name", async () => {
    const { records } = await real('pages', 'other', 'jiangsu_detail_2.html');
    expect(records).toMatchObject([
      { title: expect.stringMatching(/南京地铁.*招标公告/), publishedAt: '2026-05-29 18:51' },
    ]);
  });

  test('a saved list is no notice', async () => {
    await expect(real('pages', 'ccgp', 'list_gkzb.html')).rejects.toThrow('list of notices');
  });
});

test.each([
  ['award.doc', '青岚市教育局云桌面采购项目中标公告'],
  ['scan.png', '青岚市政务云扩容项目招标公告'],
])('%s is one notice', async (name, title) => {
  expect((await read(name, sampleFile(name))).records).toMatchObject([{ title, publishedAt: '2026-03-09' }]);
});
