import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { TENDER } from '@/e2e/support/notices';
import { identify } from '@/lib/backend/reading/names';
import { Failure } from '@/lib/backend/platform/core/failure';
import { readDocuments } from '@/lib/backend/formats/documents';
import { docxOf, pdfOf, pdfText, wordParagraph, workbookOf, zipOf } from '@/lib/backend/formats/documents/testing/files';
import { readNotice } from '@/lib/backend/reading/extract/read';
import { renderBody } from '@/lib/backend/reading/extract/render';
import { subjectOf } from '@/lib/backend/analysis/forecasts/subject';
import { readEntries } from '@/lib/backend/intake/import/entries';
import { fileInMemory } from '@/lib/backend/formats/uploads/file';
import { parseRecord } from '@/lib/backend/reading/record/record';
import { surveyFile } from '@/lib/backend/intake/import/survey';
import { sanitizeRichText } from '@/lib/backend/formats/rich-text/sanitize';
import { propose } from '@/lib/backend/intake/sources/custom/propose';
import { PortalFault } from '@/lib/backend/intake/sources/model/fault';
import { readTime } from '@/lib/backend/intake/sources/model/stamp';
import { PORTALS } from '@/lib/backend/intake/sources/portals';
import { startPortal } from '@/lib/backend/intake/sources/testing/portals';
import { send } from '@/lib/backend/intake/sources/testing/read-site';
import { replyOf } from '@/lib/backend/intake/sources/testing/saved';
import { parseMoney } from '@/lib/domain/parse-money';
import { parseMonth, parseStatedTime } from '@/lib/domain/parse-time';
import { parseSearch } from '@/lib/domain/search-syntax';
import { awkwardText, faultsOf, spoilt } from './testing/fuzz';

const RUNS = Number(process.env.SOAK_RUNS ?? 300);
const SHEET = [
  ['标题', '发布时间', '预算金额(万元)', '中标单位'],
  [TENDER.title, '2026/5/6', 62.8, '云杉科技有限公司'],
];
const CSV = SHEET.map((row) => row.join()).join('\r\n');

jest.setTimeout(3_600_000);

function read(row: object) {
  const parsed = parseRecord({ title: TENDER.title, publishedAt: '2026-05-06', ...row });
  if ('refusal' in parsed) return;
  readNotice(parsed.record);
  renderBody(parsed.record, []);
}

async function importFile(bytes: Buffer | string) {
  const file = fileInMemory('notices', bytes);
  const { choices } = await surveyFile(file);
  for await (const entry of readEntries(file, choices)) void entry;
}

const FIELDS = 'id url source region type projectNo buyer agency budget winners awardAmount bidDeadline'.split(' ');

test.each<[string, number, (text: string) => unknown]>([
  ['sums', 50_000, (text) => parseMoney(text)],
  ['times', 50_000, (text) => [parseStatedTime(text), parseMonth(text), readTime(text)]],
  ['search words', 2000, (keyword) => parseSearch({ keyword, anyWords: keyword, excludeWords: keyword })],
  ['company names', 2000, (name) => identify(name, '33')],
  ['titles', 400, (title) => [read({ title }), subjectOf(title, null, '33')]],
  ["a row's values", 20_000, (text) => read(Object.fromEntries(FIELDS.map((field) => [field, text])))],
  ['plain bodies', 50_000, (text) => read({ title: '某项目中标公告', text })],
  ['HTML bodies', 50_000, (html) => read({ html })],
  ['rich text', 50_000, sanitizeRichText],
  ['text files', 50_000, importFile],
])('%s', async (_name, longest, parse) => {
  expect(await faultsOf(awkwardText(longest), RUNS, parse, [Failure])).toEqual([]);
});

test('files of every format', async () => {
  const line = JSON.stringify(TENDER);
  const texts = [line, `[${line},${line}]`, CSV, `<title>${TENDER.title}</title>${TENDER.html}`];
  const samples = [
    ...texts.map((text) => Buffer.from(text)),
    ...[Buffer.from(`\ufeff${CSV}`, 'utf16le'), gzipSync(line), await zipOf({ 'a.csv': CSV })],
    ...[await workbookOf({ 标讯: SHEET }), await docxOf(wordParagraph(TENDER.title))],
  ];
  const parse = async (bytes: Buffer) => [await readDocuments('a', bytes), await importFile(bytes)];
  expect(await faultsOf(spoilt(samples), RUNS * 3, parse, [Failure])).toEqual([]);
});

test('the XML inside a sound docx', async () => {
  const cell = `<w:tc><w:tcPr><w:gridSpan w:val="2"/></w:tcPr>${wordParagraph('预算')}</w:tc>`;
  const body = Buffer.from(`${wordParagraph(TENDER.title)}<w:tbl><w:tr>${cell}${cell}</w:tr></w:tbl>`);
  const parse = async (xml: Buffer) => importFile(await docxOf(xml.toString()));
  expect(await faultsOf(spoilt([body]), RUNS, parse, [Failure])).toEqual([]);
});

test('PDF and xls, which are read in a thread', async () => {
  const samples = [await pdfOf([pdfText(TENDER.title, 50, 700)]), await workbookOf({ 标讯: SHEET }, 'biff8')];
  expect(await faultsOf(spoilt(samples), Math.ceil(RUNS / 10), (bytes) => readDocuments('a', bytes))).toEqual([]);
});

test.each(PORTALS.map((portal) => [portal.code, portal] as const))('replies of %s', async (_code, portal) => {
  const { standIn, settings } = await startPortal(portal, { count: 8 });
  try {
    const site = portal.open(settings);
    const [feed] = site.feeds;
    const list = await send(feed.listRequest({ page: 1 }));
    const [entry] = feed.parseList(list, { page: 1 }).entries;
    const detail = entry?.detail ? await send(entry.detail) : list;
    const tries = (sample: Uint8Array, parse: (body: Buffer) => unknown) =>
      faultsOf(fc.noBias(spoilt([sample])), Math.ceil(RUNS / 10), parse, [PortalFault]);
    expect([
      ...(await tries(list.body, (body) => feed.parseList({ ...list, body }, { page: 1 }))),
      ...(entry ? await tries(detail.body, (body) => site.parseDetail({ ...detail, body }, entry)) : []),
      ...(await tries(list.body, (body) => propose({ url: list.url, postBody: '' }, async () => replyOf(body)))),
    ]).toEqual([]);
  } finally {
    await standIn.close();
  }
});
