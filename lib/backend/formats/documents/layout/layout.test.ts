import fc from 'fast-check';
import { plainCharacters } from '@/lib/domain/radicals';
import { layOut } from '.';
import { widthOf, type Box, type Run } from './page';

const run = (text: string, left: number, baseline: number, size = 12): Run => ({
  text,
  left,
  right: left + widthOf(text) * size,
  baseline,
  size,
});
const page = (runs: Run[], rules: Box[] = []) => ({ width: 595, height: 842, runs, rules });
const level = (y: number, left = 55, right = 535): Box => ({ left, right, top: y, bottom: y });
const sides = (top: number, bottom: number) => [55, 155, 255, 535].map((x) => ({ left: x, right: x, top, bottom }));
const row = (y: number, ...texts: string[]) => texts.flatMap((text, at) => (text ? run(text, 60 + 100 * at, y) : []));
const brief = (html: string) =>
  html
    .replace(/<\/td>|<\/?(?:table|p)>|<tr>/g, '')
    .replaceAll('</tr>', '\n')
    .replaceAll('<td>', '|')
    .trim()
    .split(/\n+/);
const filled = (end: string, ems = 40) => '文'.repeat(Math.floor(ems - widthOf(end))) + end;

test('radicals become the characters that they look like', () => {
  expect(plainCharacters('预算⾦额：⼈⺠币，⼴⻄⻔⼾，（Ａ）')).toBe('预算金额：人民币，广西门户，（Ａ）');
});

test('a sum that went whole to the next line, and a name cut by the page, are joined past the browser’s own lines', () => {
  const frame = (number: number) => [
    run('2026/3/9 10:21', 25, 22, 8),
    run('青岚采购网', 300, 22, 8),
    run('https://portal.example/1', 25, 826, 8),
    run(`${number}/2`, 555, 826, 8),
  ];
  const [first, second] = [filled('，预算金额：', 35), filled('采购人为青岚市教')];
  const pages = [
    page([...frame(1), run(first, 55, 760), run('3,200,000.00元', 55, 778), run(second, 55, 796)]),
    page([...frame(2), run('育局。', 55, 70)]),
  ];
  expect(brief(layOut(pages))).toEqual([`${first}3,200,000.00元`, `${second}育局。`]);
});

test('lines of one length by chance, and a signature at the margin, are not taken for wrapped ones', () => {
  const lines = [
    '名称：青岚市轨道交通集团有限公司运营分公司一部',
    '青岚市云杉区云杉路一号云杉大厦三层三零一室东侧',
    '青岚白桦招标咨询有限公司云杉分公司第一业务部门',
  ];
  const signed = [run('青岚白桦招标咨询有限公司', 396, 200), run('二〇二六年三月九日', 432, 220)];
  const runs = [...lines.map((text, at) => run(text, 55, 100 + 20 * at)), ...signed];
  expect(brief(layOut([page(runs)]))).toEqual(runs.map(({ text }) => text));
});

const HEAD = [...row(715, '评审因素', '分值', '评分标准'), ...row(735, '同类业绩', '10', filled('每项得', 22))];
const HEAD_RULES = [...sides(700, 745), level(700), level(720)];
const WHOLE = ['|评审因素|分值|评分标准', `|同类业绩|10|${filled('每项得', 22)}2分`, '|售后服务|5|见附表'];

test('a row that a browser leaves open at the end of a page is one row', () => {
  const rest = page(
    [...row(70, '', '', '2分'), ...row(95, '售后服务', '5', '见附表')],
    [...sides(55, 100), level(80), level(100)],
  );
  expect(brief(layOut([page(HEAD, HEAD_RULES), rest]))).toEqual(WHOLE);
});

test('so is one that Word closes, under a repeated header', () => {
  const runs = [
    ...row(70, '评审因素', '分值', '评分标准'),
    ...row(90, '', '', '2分'),
    ...row(110, '售后服务', '5', '见附表'),
  ];
  const rest = page(runs, [...sides(55, 115), ...[55, 75, 95, 115].map((y) => level(y))]);
  expect(brief(layOut([page(HEAD, [...HEAD_RULES, level(745)]), rest]))).toEqual(WHOLE);
});

test('and so is one whose name Word cuts too', () => {
  const start = filled('完整，针对', 22.5);
  const grid = (top: number, ...lines: number[]) => [
    ...sides(top, lines.at(-1)!),
    ...[top, ...lines].map((y) => level(y)),
  ];
  const pages = [
    page([...row(715, '评审因素', '分值', '评分标准'), ...row(735, '服务', '45', start)], grid(700, 720, 740)),
    page([...row(70, '方案', '', '性强的得满分。'), ...row(90, '业绩', '5', '见附表')], grid(55, 75, 95)),
  ];
  expect(
    brief(layOut(pages))
      .map((line) => line.replace('<br>', ''))
      .slice(1),
  ).toEqual([`|服务方案|45|${start}性强的得满分。`, '|业绩|5|见附表']);
});

test('a table with no upright rules keeps its wrapped cells whole', () => {
  const runs = [
    ...row(100, '供应商名称', '金额（元）', '地址'),
    run('青岚云杉信息', 60, 125),
    run('科技有限公司', 60, 141),
    run('628,000.00', 160, 133),
    run('云杉路1号', 260, 133),
    run('以上结果公示一个工作日。', 55, 170),
  ];
  expect(brief(layOut([page(runs)]))).toEqual([
    '|供应商名称|金额（元）|地址',
    '|青岚云杉信息科技有限公司|628,000.00|云杉路1号',
    '以上结果公示一个工作日。',
  ]);
});

test.each([
  ['12,362,560,00', '0.49', '12,362,560,000.49'],
  ['12,362,560.49', '9,000.00', '12,362,560.49<br>9,000.00'],
  ['2026-03-09-01', '09:30', '2026-03-09-01 09:30'],
])('in a narrow cell, %s over %s is %s', (upper, lower, joined) => {
  const runs = [...row(115, '甲', upper), ...row(130, '', lower)];
  expect(brief(layOut([page(runs, [...sides(100, 140), level(100), level(140)])]))).toEqual([`|甲|${joined}|`]);
});

test('whatever is drawn, no character is lost or doubled', () => {
  const [x, y] = [fc.nat(12).map((step) => 50 + 40 * step), fc.nat(20).map((step) => 120 + 14 * step)];
  const rule = fc.tuple(x, y, fc.nat(8), fc.boolean()).map(([left, top, steps, isLevel]) => ({
    left,
    top,
    right: left + (isLevel ? 40 * steps : 0),
    bottom: top + (isLevel ? 0 : 28 * steps),
  }));
  const drawn = fc.tuple(
    fc.array(fc.tuple(x, y), { maxLength: 30, size: 'max' }),
    fc.array(rule, { maxLength: 40, size: 'max' }),
  );
  fc.assert(
    fc.property(fc.array(drawn, { maxLength: 3 }), (drawings) => {
      let written = '';
      const next = () => (written += String.fromCharCode(0x5000 + written.length)).slice(-1);
      const pages = drawings.map(([places, rules]) =>
        page(
          places.map(([left, top]) => run(next() + next() + next(), left - 20, top)),
          rules,
        ),
      );
      expect([...layOut(pages).replace(/[\s -~]/g, '')].sort().join('')).toBe(written);
    }),
    { seed: 5, numRuns: 300 },
  );
});
