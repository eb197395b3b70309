import { AWARD, CONTRACT, read, table } from '../testing/read-sample';

test.each([
  ['本项目专门面向中小企业采购。', { smallFirmsOnly: true }],
  ['本项目不属于专门面向中小企业采购的项目。', { smallFirmsOnly: false }],
  ['是否专门面向中小企业：否', { smallFirmsOnly: false }],
  ['□本项目不专门面向中小企业预留采购份额。■本项目专门面向 ■中小 □小微企业采购。', { smallFirmsOnly: true }],
  ['适宜由中小企业提供的，应当专门面向中小企业采购。', { smallFirmsOnly: null }],
  ['本项目( 不接受 )联合体投标。', { consortiaAllowed: false }],
  ['本项目（否）接受联合体投标。', { consortiaAllowed: false }],
  ['本项目（是）接受联合体投标。', { consortiaAllowed: true }],
  ['本项目（是/否）接受联合体投标：否。', { consortiaAllowed: false }],
  ['本次招标□接受 ☑不接受联合体投标', { consortiaAllowed: false }],
  ['本次招标☑接受 □不接受联合体投标', { consortiaAllowed: true }],
  ['投标保证金金额（人民币）：壹万元整。', { bond: 10000 }],
  ['5.投标保证金\n5.1.金额：人民币4000元。', { bond: 4000 }],
  ['履约保证金：5万元。投标保证金：不收取', { bond: null }],
  [
    '资格要求：1.具有独立承担民事责任的能力；2.具有主管部门颁发的电子与智能化工程专业承包二级及以上资质，并具有有效的安全生产许可证；3.持有《增值电信业务经营许可证》。',
    { qualifications: ['电子与智能化工程专业承包二级及以上资质', '安全生产许可证', '增值电信业务经营许可证'] },
  ],
])('who may bid: %s', (body, facts) => {
  expect(read(body)).toMatchObject(facts);
});

test.each([
  ['服务期：三年。', '三年', '2029-02-26'],
  ['合同履行期限：自合同签订之日起18个月 本项目不接受联合体', '自合同签订之日起18个月', '2027-08-26'],
  ['服务期限：2026年4月1日至2027年3月31日', '2026年4月1日至2027年3月31日', '2027-03-31'],
  ['服务期限：自2026年4月1日起两年', '自2026年4月1日起两年', '2028-03-31'],
  ['服务期限：合同签订后至2026年12月底', '合同签订后至2026年12月底', '2026-12-31'],
  ['3.1项目预算218.6万元3.2服务期三年3.3地点：青岚', '三年', '2029-02-26'],
  ['工期（日历天）：30', '30日历天', '2026-03-29'],
  ['服务期：验收合格后一年', '验收合格后一年', null],
  ['交货期：30日内 交货地址：文化路1号', '30日内', '2026-03-29'],
  ['交货期：30日内 交货地点：文化路1号', '30日内', '2026-03-29'],
  ['交货期：30日内 质保期：三年', '30日内', '2026-03-29'],
  ['工期：30日历天 质量要求：合格', '30日历天', '2026-03-29'],
  ['合同履行期限：详见招标文件', null, null],
])('the period in %s', (body, servicePeriod, serviceEnd) => {
  expect(read(`合同签订日期：2026年2月27日\n${body}`, CONTRACT)).toMatchObject({ servicePeriod, serviceEnd });
});

test('a length with no day to count from has no end', () => {
  expect(read('服务期：三年', AWARD)).toMatchObject({ servicePeriod: '三年', serviceEnd: null });
});

test('brands and models come from a table, without its fillers', () => {
  const body = table('货物名称|品牌|规格型号|数量', '核心交换机|紫竹|ZZ-8800 Pro|2', '线缆|详见附件|详见附件|1');
  expect(read(body, AWARD).products).toEqual([{ name: '核心交换机', brand: '紫竹', model: 'ZZ-8800 Pro' }]);
});

test('a table whose cells have slipped out of their columns gives no goods', () => {
  const body = table('货物名称|品牌|规格型号|数量', '1|躯干夹板|紫竹|ZZ-1', '40套|紫竹|ZZ-2|起重气垫');
  expect(read(body, AWARD).products).toEqual([]);
});

const INTENTION = [
  '序号|采购项目名称|采购需求概况|预算金额（万元）|预计采购时间（填写到月）|备注',
  '1|政务云扩容|新增云主机40台|120.5|2026年5月|无',
  '2|食堂服务|全年供餐|30|2026-06|无',
];

test.each([
  table(...INTENTION),
  INTENTION.join('\n').replaceAll('|', '\t'),
  INTENTION.join('\n').replaceAll('|', '\n'),
])('an intention lists its items in %s', (body) => {
  expect(read(body, '青岚市数据局2026年5至6月政府采购意向')).toMatchObject({
    budget: 1505000,
    ict: true,
    items: [
      { name: '政务云扩容', need: '新增云主机40台', budget: 1205000, expectedMonth: '2026-05' },
      { name: '食堂服务', need: '全年供餐', budget: 300000, expectedMonth: '2026-06' },
    ],
  });
});

test('a qualification is its name alone, and a bare 资质证书 is none', () => {
  const body = '资格要求：具有在有效期内的食品经营许可证；须提供资质证书；具备（1）道路运输经营许可证。';
  expect(read(body).qualifications).toEqual(['食品经营许可证', '道路运输经营许可证']);
});
