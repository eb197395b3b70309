import fc from 'fast-check';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { parseRecord } from './record';

const parse = (row: NoticeRow) => parseRecord({ title: '校园网项目招标公告', publishedAt: '2026/3/2', ...row });

test.each([
  [{ title: undefined }, 'noTitle'],
  [{ title: ' \u0000 ' }, 'noTitle'],
  [{ title: {} }, 'titleNotText'],
  [{ title: '长'.repeat(501) }, 'longTitle'],
  [{ publishedAt: '' }, 'noPublishedAt'],
  [{ publishedAt: '2026-02-30' }, 'badPublishedAt'],
  [{ publishedAt: '1970-01-01' }, 'badPublishedAt'],
  [{ publishedAt: '2100-01-01' }, 'badPublishedAt'],
])('row %# is refused', (row, key) => {
  expect(parse(row)).toMatchObject({ refusal: { key: `record.${key}` } });
});

test('values are taken as people write them', () => {
  const row = {
    id: 7,
    title: ' 校园网\u0000\ud800项目\n公告 ',
    publishedAt: 20260302,
    budget: '12.5万',
    winners: '云杉科技有限公司、白鹭信息有限公司',
    documentDeadline: '2026年3月6日',
    items: [{ name: '政务云', budget: '3万元', expectedMonth: '2026年5月' }],
  };
  expect(parse(row)).toMatchObject({
    warnings: [],
    record: {
      key: '7',
      title: '校园网项目 公告',
      publishedAt: '2026-03-02',
      budget: 12_500_000,
      winners: ['云杉科技有限公司', '白鹭信息有限公司'],
      documentDeadline: '2026-03-06',
      items: [{ name: '政务云', budget: 3_000_000, need: null, expectedMonth: '2026-05' }],
    },
  });
});

test.each([
  ['budget', '公告未明确列示', 'badSum'],
  ['budget', 0, 'badSum'],
  ['awardAmount', -5, 'badSum'],
  ['projectNo', '/', 'badText'],
  ['agency', '统一社会信用代码', 'badName'],
  ['buyer', ['甲'], 'badName'],
  ['url', 'javascript:x()', 'badUrl'],
  ['bidDeadline', '待定', 'badTime'],
  ['html', {}, 'badText'],
])('a %s of %j becomes null, with a warning', (field, value, key) => {
  expect(parse({ [field]: value })).toMatchObject({
    record: { [field]: null },
    warnings: [{ key: `record.${key}`, values: { field } }],
  });
});

test('a sum with no unit is yuan, and a warning says so', () => {
  expect(parse({ budget: 1234.5 })).toMatchObject({
    record: { budget: 123_450 },
    warnings: [{ key: 'record.sumWithoutUnit' }],
  });
});

test('no optional value refuses a row', () => {
  const field = fc.constantFrom(
    'id',
    'url',
    'region',
    'type',
    'buyer',
    'budget',
    'winners',
    'bidDeadline',
    'html',
    'items',
  );
  fc.assert(
    fc.property(fc.dictionary(field, fc.jsonValue()), (row) => 'record' in parse(row)),
    { seed: 3 },
  );
});
