import fc from 'fast-check';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { fromWan, toYuan } from '@/lib/domain/money';
import { readTitle } from '@/lib/backend/reading/titles';
import { projectsOfRows } from './testing/answers';
import { award, candidates, contract, correction, FIRST, SECOND, tender, termination } from './testing/notices';

const link = (rows: NoticeRow[]) =>
  projectsOfRows(rows.map((row, index) => ({ ...row, id: (index + 10).toString(36) })));

const BARE = { number: '' };
const call = tender('2026-03-02', '2026-03-23');
const bareCall = tender('2026-03-02', '2026-03-23', BARE);
const won = award('2026-03-27', FIRST, '90万元');
const plan = (names: string[], budget?: string) => ({
  ...{
    title: '青岚市教育局2026年3月政府采购意向',
    publishedAt: '2026-01-20',
    buyer: '青岚市教育局',
    region: '浙江省宁波市',
  },
  items: names.map((name) => ({ name, budget })),
});

describe('which notices are one project', () => {
  test.each<[string, NoticeRow[], string]>([
    [
      'every stage',
      [
        plan(['校园专线租用项目']),
        call,
        correction('2026-03-05', '2026-03-25'),
        won,
        contract('2026-04-20', FIRST, '90万元', BARE),
      ],
      'abcde',
    ],
    ['the name and buyer, with no number', [bareCall, won], 'ab'],
    ["next year's purchase of the same name", [bareCall, award('2027-03-27', FIRST, '90万元', BARE)], 'a b'],
    [
      'another number of the same series',
      [call, award('2026-03-27', FIRST, '90万元', { number: 'QL2026-ZB-0418' })],
      'a b',
    ],
    [
      'a short number that two buyers use',
      ['青岚市教育局', '望川市教育局'].map((buyer) =>
        tender('2026-03-02', '2026-03-23', { buyer, number: 'CG-2026-001' }),
      ),
      'a b',
    ],
    [
      "two counties' 人民医院",
      ['浙江省象山县', '浙江省宁海县'].map((region) =>
        tender('2026-03-02', '2026-03-23', { ...BARE, buyer: '人民医院', region }),
      ),
      'a b',
    ],
    [
      'two phases',
      [tender('2026-03-02', '2026-03-23', BARE, '（一期）'), award('2026-03-27', FIRST, '90万元', BARE, '（二期）')],
      'a b',
    ],
    [
      'an unmarked call after a failed one',
      [call, termination('2026-03-24'), tender('2026-03-30', '2026-04-20')],
      'ab c',
    ],
    [
      'a termination on the day of the re-tender',
      [call, tender('2026-03-24', '2026-04-14', {}, '（二次）'), termination('2026-03-24')],
      'ac b',
    ],
    [
      'the same, with the first call unknown',
      [tender('2026-03-24', '2026-04-14', {}, '（二次）'), termination('2026-03-24')],
      'a b',
    ],
    [
      'a result published again, months later',
      [award('2026-01-26', FIRST, '90.17万元', BARE), award('2026-04-21', FIRST, '90.17万元', BARE)],
      'ab',
    ],
    [
      'a new result, months later',
      [award('2026-01-26', FIRST, '90.17万元', BARE), award('2026-04-21', FIRST, '72万元', BARE)],
      'a b',
    ],
    ['an intention that lists several purchases', [plan(['校园专线租用项目', '食堂食材配送']), call], 'a b'],
    ['intentions under one heading of the budget', [plan(['公用经费'], '1万元'), plan(['公用经费'], '1万元')], 'a b'],
    ['an intention published twice', [plan(['专用设备购置'], '9万元'), plan(['专用设备购置'], '9万元')], 'ab'],
    ['intentions of one name with no sums', [plan(['专用设备购置']), plan(['专用设备购置'])], 'a b'],
  ])('%s', (_, rows, expected) => {
    expect(
      link(rows)
        .map(({ members }) => members.map(({ id }) => id).join(''))
        .join(' '),
    ).toBe(expected);
  });
});

describe('what the ledger counts', () => {
  test.each<[string, NoticeRow[], string[]]>([
    ['the first candidate, until there is more', [candidates('2026-03-24', FIRST, '91万元')], ['candidates 910000']],
    ['the award over another first candidate', [candidates('2026-03-24', SECOND, '91万元'), won], ['award 900000']],
    ['the contract over the award', [won, contract('2026-04-20', FIRST, '88万元')], ['contract 880000']],
    [
      "the award's sum when the contract gives none",
      [won, contract('2026-04-20', FIRST, '详见附件')],
      ['contract 900000'],
    ],
    [
      'one contract for two lots',
      [
        award('2026-03-27', FIRST, '90万元', {}, '（包1）'),
        award('2026-03-27', FIRST, '30万元', {}, '（包2）'),
        contract('2026-04-20', FIRST, '120万元'),
      ],
      ['contract 900000', 'contract 300000'],
    ],
    [
      'a contract with the runner-up, over a reposted award',
      [won, { ...won, source: '全国网' }, contract('2026-04-20', SECOND, '93万元')],
      ['contract 930000'],
    ],
    ...['中标通知书', '见证书', '成交确认书'].map((letter): [string, NoticeRow[], string[]] => [
      `an award once, with its ${letter} under a longer number`,
      [
        won,
        {
          ...award('2026-03-28', FIRST, '90万元', { number: 'QL2026-ZB-041701' }),
          title: won.title.replace('中标公告', letter),
        },
      ],
      ['award 900000'],
    ]),
    ...['90万元', '70万元'].map((sum, other): [string, NoticeRow[], string[]] => [
      `a letter of ${sum} that names another buyer`,
      [
        { ...won, title: '校园专线租用项目中标公告' },
        award('2026-03-28', FIRST, sum, {
          number: 'QL2026-ZB-041701',
          buyer: '青岚市电教馆',
          title: '校园专线租用项目中标通知书',
        }),
      ],
      ['award 900000', ...(other ? ['award 700000'] : [])],
    ]),
    ['nothing for an award that was annulled', [won, termination('2026-04-10')], []],
  ])('%s', (_, rows, expected) => {
    expect(link(rows).flatMap(({ lines }) => lines.map(({ basis, amount }) => `${basis} ${toYuan(amount!)}`))).toEqual(
      expected,
    );
  });
});

test("a contract that names no lot replaces its own lot's award, and no other", () => {
  const lot = fc.record({ winner: fc.constantFrom(FIRST, SECOND), isSigned: fc.boolean(), isReposted: fc.boolean() });
  const sums = fc.shuffledSubarray([20, 50, 130, 340], { minLength: 4 });
  const property = fc.property(fc.array(lot, { minLength: 2, maxLength: 4 }), sums, (lots, wan) => {
    const rows = lots.flatMap(({ winner, isSigned, isReposted }, at) => {
      const result = award('2026-03-27', winner, `${wan[at]}万元`, {}, `（采购包${at + 1}）`);
      const signed = contract('2026-04-20', winner, `${wan[at]! - 2}万元`);
      return [result, ...(isReposted ? [{ ...result, source: '全国网' }] : []), ...(isSigned ? [signed] : [])];
    });
    expect(link(rows).flatMap(({ lines }) => lines.map(({ winner, amount }) => [winner, amount]))).toEqual(
      lots.map(({ winner, isSigned }, at) => [winner, fromWan(wan[at]! - (isSigned ? 2 : 0))]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

describe('titles', () => {
  test('the name is the same under any tag, lot, round and stage', () => {
    const name = fc.string({ unit: fc.constantFrom(...'云网校园机房监控平台5G'), minLength: 4, maxLength: 20 });
    const front = fc.constantFrom('', '【浙江】', '关于');
    const lot = fc.constantFrom('', '（采购包2）', '(第一标段)');
    const round = fc.constantFrom<[string, unknown]>(
      ['', null],
      ['（二次）', 2],
      ['(第3次)', 3],
      ['（重新招标）', 'again'],
    );
    const stage = fc.constantFrom('公开招标公告', '中标（成交）结果公告', '的更正公告', '中标候选人公示', '合同公告');
    const property = fc.property(name, front, lot, round, stage, (name, front, lot, [mark, round], stage) => {
      expect(readTitle(`${front}${name}项目${lot}${mark}${stage}`)).toMatchObject({ name: name.toLowerCase(), round });
    });
    fc.assert(property, { seed: 1 });
  });

  test('a second correction is no second round', () => {
    expect(readTitle('校园网改造项目第二次更正公告')).toMatchObject({ name: '校园网改造', round: null });
  });
});
