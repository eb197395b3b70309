import fc from 'fast-check';
import { messages } from '@/messages';
import { classifierOf } from './classify';
import { DEFAULT_PRODUCT_LINES, type ProductLineRule } from './defaults';
import { subjectOf } from './model/subject';
import { termsIn } from './model/terms';

const FACTS = {
  buyer: '青岚市大数据局',
  agency: null,
  projectName: null,
  scope: null,
  budget: null,
  awardAmount: null,
  items: [],
  products: [],
};
const classify = (title: string, { text = '', rules = DEFAULT_PRODUCT_LINES, facts = {} } = {}) =>
  classifierOf(rules)({ title, text, facts: { ...FACTS, ...facts } });
const edited = (code: string, change: (line: ProductLineRule) => object) =>
  DEFAULT_PRODUCT_LINES.map((line) => (line.code === code ? { ...line, ...change(line) } : line));

test.each([
  ['互联网专线租用', 'lines'],
  ['政务云资源服务', 'cloud'],
  ['青岚市人民医院等保测评服务竞争性磋商公告', 'security'],
  ['雪亮工程三期', 'video'],
  ['合同管理系统开发', 'software'],
  ['综合楼弱电工程', 'integration'],
  ['信息系统运维服务', 'operations'],
  ['青岚小学关于台式整机的网上超市采购项目成交公告', 'hardware'],
  ['地铁５Ｇ室分建设', 'iot'],
  ['大模型算力服务', 'ai'],
])('the main line of %s is %s', (title, line) => {
  expect(classify(title).lines[0]).toBe(line);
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
  '智慧校园建设项目监理',
  '全自动尿液分析工作站',
  '青岚水厂自控安防系统设备采购及安装',
  '供热二级网安装工程',
  '中国移动青岚分公司2026年户外广告采购项目',
])('%s is not ICT', (title) => {
  expect(classify(title)).toMatchObject({ lines: [], contained: [] });
});

test('who buys, where and how is no part of the subject', () => {
  const subject = subjectOf('宁波市鄞州区信息工程学校2026年度课桌椅采购项目（二次）竞争性磋商公告');
  expect(subject.replaceAll('|', '')).toBe('课桌椅');
});

test('the longest term wins, one may overlap the last, and a Latin one matches whole', () => {
  const found = (text: string) => termsIn(text).map((term) => term.text);
  expect(['办公电脑桌', '服务器租用', '信息系统运维', 'air与ai', '15g', '椅', ''].map(found)).toEqual([
    ['办公电脑桌'],
    ['服务器租'],
    ['信息系统', '系统运维'],
    ['ai'],
    [],
    ['椅'],
    [],
  ]);
});

test('works that hold some ICT are a lead, and not ICT', () => {
  const scope = '土建、装饰装修、给排水、绿化、智能化。';
  expect(classify('青岚安置房工程施工', { facts: { scope } })).toMatchObject({ lines: [], contained: ['integration'] });
});

test('the scope decides where the title tells nothing, and the site for bids is no part of it', () => {
  const lines = (scope: string) => classify('能力提升项目招标公告', { facts: { scope } }).lines;
  expect([lines('办公桌椅一批，通过政采云平台电子交易系统投标'), lines('防火墙两台')]).toEqual([[], ['security']]);
});

test("a list of intentions is in its items' lines, the dearest first", () => {
  const items = [
    { name: '食堂食材', budget: 900 },
    { name: '等保测评', budget: 10 },
    { name: '互联网专线', budget: 50 },
  ];
  expect(classify('8月政府采购意向', { facts: { items } }).lines).toEqual(['lines', 'security']);
});

test("an administrator's words are text, and an exclusion cancels a word or vetoes the notice", () => {
  const rules = [
    { code: 'own', words: ['C++', '(无人机', '巡检'], excludes: ['人工巡检', '培训'] },
    { code: 'empty', words: [' '], excludes: [] },
  ];
  const titles = ['c++开发', '人工巡检及巡检车', '人工巡检', '巡检培训', 'ccc'];
  expect(titles.map((title) => classify(title, { rules }).lines.join())).toEqual(['own', 'own', '', '', '']);
});

test('what an administrator adds to a built-in line, or takes from it, wins over the model', () => {
  const lines = (title: string, rules: ProductLineRule[]) => classify(title, { rules }).lines;
  expect(
    lines(
      '充电桩采购',
      edited('iot', ({ words }) => ({ words: [...words, '充电桩'] })),
    ),
  ).toEqual(['iot']);
  expect(
    lines(
      '考场电脑',
      edited('hardware', () => ({ excludes: ['考场'] })),
    ),
  ).toEqual([]);
  const noPrinters = edited('hardware', ({ words }) => ({ words: words.filter((word) => word !== '打印机') }));
  expect([lines('激光打印机', noPrinters), lines('服务器', noPrinters)]).toEqual([[], ['hardware']]);
  const reused = edited('ai', () => ({ words: ['低空'] }));
  expect([lines('大模型', reused), lines('低空巡查', reused)]).toEqual([[], ['ai']]);
});

test('any text gets a sureness from 0 to 100, and is never both ICT and works that hold some', () => {
  const classifier = classifierOf(DEFAULT_PRODUCT_LINES);
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('机房', '工程', '弱电', '关于', '有限公司', '|'),
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  const holds = fc.property(text, text, (title, body) => {
    const { lines, contained, sureness } = classifier({ title, text: body, facts: FACTS });
    return sureness >= 0 && sureness <= 100 && (lines.length === 0 || contained.length === 0);
  });
  fc.assert(holds, { seed: 18, numRuns: 200 });
});

test('every default line has a name', () => {
  expect(Object.keys(messages['zh-CN'].productLines)).toEqual(
    expect.arrayContaining(DEFAULT_PRODUCT_LINES.map(({ code }) => code)),
  );
});
