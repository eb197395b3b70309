import { messages } from '@/messages';
import { DEFAULT_PRODUCT_LINES } from './defaults';
import { matchProductLines } from './words';

const emptyFacts = () => ({ buyer: '青岚市大数据局', agency: null, projectName: null, items: [], products: [] });
function read(text: string, title: string) {
  const productLines = matchProductLines(DEFAULT_PRODUCT_LINES, { title, text, facts: emptyFacts() });
  return { productLines, ict: productLines.length > 0 };
}

test.each([
  ['某市政务云平台等保测评及５Ｇ专线项目', ['lines', 'cloud', 'security', 'iot']],
  ['供电专线及互联网专线租用', ['lines']],
  ['GPU服务器采购', ['hardware', 'ai']],
  ['雪亮工程运维', ['video', 'operations']],
])('%s is in %j', (title, lines) => {
  expect(read('', title).productLines).toEqual(expect.arrayContaining(lines));
});

test.each([
  '移动式X光机采购',
  '云南省青岚县道路工程',
  '10千伏供电专线工程',
  '中央空调系统改造',
  '污水处理站运维',
  '1.5g注射液及AIR滤芯',
  '绿化等保洁服务',
  '青岚市大数据局食堂服务',
])('%s is not ICT', (title) => {
  expect(read('', title).productLines).toEqual([]);
});

test("a body's boilerplate is not what it buys, and its scope is", () => {
  const boilerplate = '请登录政采云平台电子交易系统，使用CA数字证书和投标软件，网络安全由供应商负责。';
  expect(read(`采购需求：办公桌椅一批。${boilerplate}`, '综合楼项目招标公告').ict).toBe(false);
  expect(read(`采购需求：防火墙两台。${boilerplate}`, '综合楼项目招标公告').productLines).toEqual(['security']);
});

test("an administrator's words are text, and an exclusion cancels a word or vetoes the notice", () => {
  const lines = [
    { code: 'own', words: ['C++', '(无人机', '巡检'], excludes: ['人工巡检', '培训'] },
    { code: 'empty', words: [' '], excludes: [] },
  ];
  const match = (title: string) => matchProductLines(lines, { title, text: '', facts: emptyFacts() });
  expect(['c++开发', '人工巡检及巡检车', '人工巡检', '巡检培训', 'ccc'].map(match)).toEqual([
    ['own'],
    ['own'],
    [],
    [],
    [],
  ]);
});

test('every default line has a name', () => {
  expect(Object.keys(messages['zh-CN'].productLines)).toEqual(
    expect.arrayContaining(DEFAULT_PRODUCT_LINES.map(({ code }) => code)),
  );
});
