import fc from 'fast-check';
import { readNotice } from '@/lib/backend/reading/extract/read';
import { html, recordOf, table } from '@/lib/backend/reading/extract/testing/read-sample';

function attach(...blocks: string[]) {
  const attachment = { name: '招标文件.docx', html: html(...blocks), text: null };
  const reading = readNotice(recordOf({ text: '资格要求：须具有安全生产许可证。' }), [attachment]);
  expect(reading.fault).toBeUndefined();
  return reading;
}

const scored = (...blocks: string[]) =>
  attach(...blocks).facts.scoring.map(({ name, points, part, table: at }) => [name, points, part, at].join(' '));

const HEAD = '序号|评分因素|分值|评分标准';
const LOT = table(HEAD, '1|投标报价|30|最低价得满分。', '2|技术方案|50|完整的得50分。', '3|同类业绩|20|每个得5分。');

test('a part that heads its items is no item, and names their part', () => {
  const nested = table(
    '序号|评分项|权重(%)',
    '1|价格|30',
    '2|技术部分|55',
    HEAD,
    '1|实施方案|25|完整的得满分。',
    '2|驻场人员|30|每人得5分。',
    '3|商务部分|15',
    '1|同类业绩|15|每个得5分。',
  );
  expect(scored(nested)).toEqual([
    '价格 30 price 1',
    '实施方案 25 technical 1',
    '驻场人员 30 technical 1',
    '同类业绩 15 commercial 1',
  ]);
  expect(attach(nested).facts.scoreSplit).toEqual({ price: 30, technical: 55, commercial: 15 });
});

test('points may stand in the names, and the price in a paragraph', () => {
  const blocks = [
    '价格项满分为40分',
    '技术项满分为60分',
    table('评审因素|评分标准', '架构设计（35分）|合理的得满分。', '售后服务（25分）|两小时到场的得满分。'),
  ];
  expect(scored(...blocks)).toEqual(['价格 40 price 1', '架构设计 35 technical 1', '售后服务 25 technical 1']);
});

test.each([
  [
    'in the criterion',
    [
      '评分项目|评分因素|评分标准',
      '技术部分（70分）|实施方案|每项得10分，最高得40分。',
      '技术部分（70分）|培训计划|内容完整的得分（0-30分）。',
      '价格部分（30分）|投标报价|最低价得满分，满分30分。',
    ],
  ],
  [
    'at the head of the criterion',
    [
      '评审内容|评分标准',
      '技术部分（70分）|1.实施方案（40分）：完整的得满分。',
      '技术部分（70分）|2.培训计划（30分）：完整的得满分。',
      '投标报价（30分）|最低价得满分。',
    ],
  ],
  [
    'after a criterion with no name',
    [
      '序号|评审内容|分值',
      '1|实施方案：进度合理、措施完整的得满分。|0-40',
      '2|培训计划：内容完整的得满分。|30分',
      '3|投标报价|30',
    ],
  ],
])('points may stand %s', (_, rows) => {
  expect(attach(table(...rows)).facts.scoring.map(({ name, points }) => name + points)).toEqual([
    '实施方案40',
    '培训计划30',
    '投标报价30',
  ]);
});

test('items are read from headings where there is no table', () => {
  expect(scored('1、投标报价（30分）\n最低价得满分。\n2、技术方案（50分）\n3、企业业绩（20分）')).toHaveLength(3);
});

test.each([
  ['numbered lines', ['（一）价格分：30分\n（二）技术分：70分\n1、实施方案……40分\n2、培训计划，满分30分。每项得5分。']],
  [
    'a table with no headings',
    [
      '评分标准',
      table('一、价格（30分）', '二、履约能力（70分）', '1|实施方案 40分|每项得5分。', '2|培训计划 30分|每项得5分。'),
    ],
  ],
  [
    'a table with a long heading',
    [
      table(
        '序号|评标标准|权重|投标文件中评标标准相应的商务技术资料目录',
        '1|最低价为基准价，报价得分=(基准价/报价)*30。|30|/',
        '2|实施方案：完整的得满分。|40|方案',
        '3|培训计划：完整的得满分。|30|计划',
      ),
    ],
  ],
  [
    'a row of weights and a table',
    [
      table('评分项目|技术评分|价格评分', '权重|70%|30%'),
      table('评审项目|评分范围|评审细则', '实施方案|0～40分|完整的得满分。', '培训计划|0～30分|完整的得满分。'),
    ],
  ],
])('items and the price are read from %s', (_, blocks) => {
  const { scoring, scoreSplit } = attach(...blocks).facts;
  expect(scoring.map(({ points }) => points)).toEqual([30, 40, 30]);
  expect([scoring[1]!.name, scoreSplit?.price]).toEqual(['实施方案', 30]);
});

test("a lot's table of checks is read by rows, and another sign stands for ★ only where the document says so", () => {
  const checks = ['符合性审查表：\n采购包1（平台）：', table('序号|审查内容|审查标准', '1|投标有效期|不少于九十日')];
  const lines = '▲须提供三年质保服务。\n#须支持双机热备。';
  const { voids } = attach(...checks, '第五章', lines, '“#”为重要参数，“▲”系指实质性要求条款。').facts;
  expect(voids).toEqual([expect.stringMatching(/^投标有效期\s*不少于九十日$/), '▲须提供三年质保服务']);
});

test('a table a lot is counted, and lots that differ give no split', () => {
  const { facts } = attach('包1', LOT, '包2', LOT.replace('30', '40').replace('>50', '>40'));
  expect(facts.scoring.map((item) => item.table)).toEqual([1, 1, 1, 2, 2, 2]);
  expect(facts.scoreSplit).toBeNull();
});

test("the winner's monthly appraisal is no scoring table", () => {
  expect(scored('服务考核评分表', table('序号|考核项目|分值', '1|响应速度|60', '2|服务态度|40'))).toEqual([]);
});

test.each([
  ['投标价格最低的报价为评标基准价。报价得分=(评标基准价／投标报价)×30', true],
  ['有效报价的算术平均值为评标基准价。报价得分=(评标基准价／投标报价)×30', false],
  ['每偏离1%扣1分。', null],
])('the price formula: %s', (text, priceByLowest) => {
  expect(attach(text).facts).toMatchObject({ priceByLowest });
});

test('voiding clauses, their lists and starred lines each have their passage', () => {
  const { facts, evidence } = attach(
    '9.1 报价不得超过最高限价，否则投标无效。\n9.2 有下列情形之一的，投标无效：\n（1）未按要求签署、盖章的；\n（2）含有不能接受的附加条件的。\n9.3 投标人不足三家的，应予废标。',
    '带“★”的条款为实质性要求。\n★3.1 须提供三年原厂质保服务。\n3.2 提供培训。',
    '四、付款方式\n验收合格后30日内支付合同总额的95%。\n五、其他',
  );
  expect(facts.voids).toEqual([
    '报价不得超过最高限价，否则投标无效',
    '未按要求签署、盖章的',
    '含有不能接受的附加条件的',
    '★3.1须提供三年原厂质保服务',
  ]);
  expect(evidence.filter(({ fact }) => fact === 'voids')).toHaveLength(4);
  expect(facts.paymentTerms).toBe('验收合格后30日内支付合同总额的95%');
});

test("a document adds its conditions to the notice's, without repeats", () => {
  const { facts } = attach('二、投标人资格要求\n1.须具有安全生产许可证；\n2.须通过ISO27001认证。');
  expect(facts.qualifications).toEqual(['须具有安全生产许可证', '须通过ISO27001认证']);
});

test('the scoring is found in the middle of 300 pages', () => {
  const pages = '设备应便于维护，并留有扩展余地。\n'.repeat(11_000);
  expect(scored('第一章 投标人须知\n第二章 需求', pages, '第三章 评标办法', LOT, pages.slice(0, 60_000))).toHaveLength(
    3,
  );
});

test('jumbled wordings never make a rule throw, and every list entry has its passage', () => {
  const words = [
    ...'（）：；。，\n\t★□'.split(''),
    '1.',
    '（2）',
    '三、',
    '资格要求',
    '之一',
    '须具有资质',
    '业绩50万元',
    '保证金',
    '无效投标',
    '下列',
    '技术（30分）',
    '采购内容',
    '付款方式',
    LOT,
  ];
  const property = fc.property(fc.array(fc.constantFrom(...words), { maxLength: 60 }), (parts) => {
    const { facts, evidence } = attach(`<div>${parts.join('')}</div>`);
    for (const list of ['qualifications', 'voids', 'scoring'] as const) {
      expect(evidence.filter(({ fact }) => fact === list)).toHaveLength(facts[list].length);
    }
  });
  fc.assert(property, { seed: 19, numRuns: 300 });
});
