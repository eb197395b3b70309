import { buffer, text } from 'node:stream/consumers';
import { read } from '@e965/xlsx';
import fc from 'fast-check';
import { sheetDownload, writeCsv, writeXlsx, type SheetSpec } from '@/lib/backend/formats/sheet-writer';

type Row = [string, string, number | string, string, string?];

const sheetOf = (rows: SheetSpec<Row>['rows']): SheetSpec<Row> => ({
  name: '标讯',
  rows,
  columns: [
    { header: '标题', value: (row) => row[0], link: (row) => row[4] },
    { header: '项目编号', value: (row) => row[1] },
    { header: '金额（万元）', kind: 'money', value: (row) => row[2] },
    { header: '发布时间', kind: 'time', value: (row) => row[3] },
  ],
});

const ROWS: Row[] = [
  ['=1+1', '320900202603090017', 128.14, '2026-03-09', 'https://portal.example/a?b=1&c=2'],
  ['甲,"乙"', '007215', '金额未公开', '2026-03-09 14:30', 'javascript:alert(1)'],
];

test('a workbook holds text as text, real numbers and dates, filters, and only web links', async () => {
  const cells = read(await buffer(writeXlsx(sheetOf(ROWS)))).Sheets['标讯']!;
  expect(cells).toMatchObject({
    '!autofilter': { ref: 'A1:D3' },
    A2: { t: 's', v: '=1+1', l: { Target: expect.stringContaining('https://portal.example/a?b=1&') } },
    B2: { t: 's', v: '320900202603090017' },
    B3: { t: 's', v: '007215' },
    C2: { t: 'n', v: 128.14 },
    C3: { t: 's', v: '金额未公开' },
    D2: { t: 'n', v: 46090, w: '2026-03-09' },
    D3: { t: 'n', w: '2026-03-09 14:30' },
  });
  expect([cells.A2.f, cells.A3.l]).toEqual([undefined, undefined]);
});

test('CSV has a mark, and nothing that Excel would run or round', async () => {
  expect((await buffer(writeCsv(sheetOf(ROWS)))).toString()).toBe(
    '\ufeff标题,项目编号,金额（万元）,发布时间\r\n' +
      `'=1+1,"320900202603090017\t",128.14,2026-03-09\r\n"甲,""乙""","007215\t",金额未公开,2026-03-09 14:30\r\n`,
  );
});

test('any text comes back unchanged', async () => {
  const texts = [...fc.sample(fc.string({ unit: 'grapheme', minLength: 1 }), { seed: 5, numRuns: 200 }), 'a\x01<b>'];
  const cells = read(await buffer(writeXlsx(sheetOf(texts.map((each) => [each, '', 1, '']))))).Sheets['标讯']!;
  expect(texts.map((_, index) => cells[`A${index + 2}`].v)).toEqual(texts);
});

test('tabs get names that Excel accepts', async () => {
  const named = (name: string) => ({ ...sheetOf([]), name });
  expect(read(await buffer(writeXlsx(named('a/b'), named('A:B')))).SheetNames).toEqual(['a b', 'A B (2)']);
});

test('rows are pulled only as the file is taken, and a failing source fails the file', async () => {
  let pulled = 0;
  function* rows(limit: number): Generator<Row> {
    while (pulled++ < limit) yield [String(Math.sin(pulled)), '', pulled, ''];
    throw new Error('store gone');
  }
  let size = 0;
  for await (const piece of writeXlsx(sheetOf(rows(200_000)))) if ((size += piece.length) > 20_000) break;
  expect(pulled).toBeLessThan(50_000);
  await expect(text(writeXlsx(sheetOf(rows(0))))).rejects.toThrow('store gone');
});

test('a download is named after its sheet', () => {
  expect(sheetDownload(sheetOf([])).headers.get('content-disposition')).toBe(
    "attachment; filename*=UTF-8''%E6%A0%87%E8%AE%AF.xlsx",
  );
});
