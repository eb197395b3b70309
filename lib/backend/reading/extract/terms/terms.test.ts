import { AWARD, CONTRACT, CORRECTION, read, table } from '../testing/read-sample';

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
  ['履约保证金：5万元。投标保证金：不收取', { bond: 0 }],
  [
    '资格要求：1.具有独立承担民事责任的能力；2.具有主管部门颁发的电子与智能化工程专业承包二级及以上资质，并具有有效的安全生产许可证；3.持有《增值电信业务经营许可证》。',
    {
      qualifications: [
        '具有主管部门颁发的电子与智能化工程专业承包二级及以上资质，并具有有效的安全生产许可证',
        '持有《增值电信业务经营许可证》',
      ],
    },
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

const asks = (conditions: string) => `二、投标人资格要求\n${conditions}\n三、招标文件的获取\n须携带介绍信。`;

test.each([
  [
    '1.具有独立承担民事责任的能力；\n2.须提供资质证书；\n3.投标人须具有合法有效的营业执照，具有食品经营许可证，提供复印件并加盖公章。\n4.投标人须成立满5年。',
    { qualifications: ['具有食品经营许可证', '投标人须成立满5年'] },
  ],
  [
    '1、具备下列资质之一：\n（1）通信工程施工总承包三级；\n（2）电子与智能化工程专业承包二级。\n2、未被列为失信被执行人。',
    { qualifications: ['以下之一：通信工程施工总承包三级；电子与智能化工程专业承包二级'] },
  ],
  [
    '3.1注册资金不低于50万元。3.2自2023年1月1日以来，承接过单项合同金额330万元（含）以上的智能化项目，或累计合同额不少于900万元的业绩。',
    { trackRecordRequired: true, trackRecordAmount: 3300000 },
  ],
  ['1.完成过建筑面积10万平方米以上的类似项目。', { trackRecordRequired: true, trackRecordAmount: null }],
  ['1.在人员、业绩、资金等方面具有相应的能力。\n2.业绩要求：/', { trackRecordRequired: false, qualifications: [] }],
  [
    '1.投标人参加投标无须具备同类工程经验。\n2.同类工程界定：承建过单项合同额300万元以上的工程。',
    { trackRecordRequired: false },
  ],
  ['1.分支机构投标的，须提供总公司的授权书。', { branchAllowed: true, makerAuthorisation: null }],
  ['1.本项目不接受联合体或分支机构投标。', { branchAllowed: false, consortiaAllowed: false }],
  ['1.须在青岚市设有分支机构。\n2.投标人及其分公司未被列入失信名单。', { branchAllowed: null }],
  ['1.代理商投标的，须提供制造商针对本项目的授权书。', { makerAuthorisation: true }],
  ['1.须为制造商或代理商。\n2.提供安全生产许可证及法定代表人授权书。', { makerAuthorisation: null }],
])('conditions: %s', (conditions, facts) => {
  expect(read(asks(conditions))).toMatchObject(facts);
});

test.each([
  ['5.投标保证金\n5.1金额：标段一：人民币9万元整；标段二：贰万捌仟元整（28000元）。', { bond: 28000 }],
  ['投标保证金额（元）：200,000', { bond: 200000 }],
  [table('包号|名称|预算（元）|投标保证金（元）', '1|交换机|500000|9000', '2|服务器|300000|6000'), { bond: 6000 }],
  ['本项目不收取磋商保证金。', { bond: 0 }],
  ['投标保证金：预算的2%。已缴纳诚信保证金3万元的供应商可免交投标保证金。', { bond: null }],
  [
    '投标保证金的到账截止时间：2026年3月19日15时。投标截止时间：2026年3月20日9时。',
    { bondDeadline: '2026-03-19 15:00' },
  ],
  ['请于2026年3月19日12时00分前将投标保证金汇入指定账户。', { bondDeadline: '2026-03-19 12:00' }],
  ['保证金到账截止时间同投标截止时间。投标截止时间：2026年3月20日9时。', { bondDeadline: null }],
  ['现场踏勘时间（答疑会）：2026年3月9日15:00', { siteVisit: '2026-03-09 15:00' }],
  ['投标人若有疑问，请于2026年3月10日17:00前书面提出。', { questionDeadline: '2026-03-10 17:00' }],
  ['评标办法：□最低评标价法 ☑综合评分法', { evaluationMethod: 'score' }],
  ['本项目采用经评审的最低投标价法。', { evaluationMethod: 'price' }],
  ['评标办法：随机抽取法', { evaluationMethod: 'other' }],
  ['采用综合评分法的，对节能产品给予加分。', { evaluationMethod: null }],
  ['2.1 招标范围：核心交换机2台及布线，详见招标文件。\n2.2 工期：30天', { scope: '核心交换机2台及布线' }],
  [
    table('序号|采购内容|预算', '1|无线接入点及其控制器的供货|20万元', '2|三年驻场运维|9万元'),
    { scope: '无线接入点及其控制器的供货；三年驻场运维' },
  ],
  ['采购需求：详见招标文件。', { scope: null }],
])('terms: %s', (body, facts) => {
  expect(read(body)).toMatchObject(facts);
});

test.each([
  ['二、资格要求\n1.至少完成1个合同额不低于150万元的同类项目。', { trackRecordAmount: 1_500_000 }],
  ['二、资格要求\n3.2023年以来具有类似业绩。', { qualifications: ['2023年以来具有类似业绩'] }],
  ['二、资格要求\n1.业绩要求：\n（1）时间：近五年；\n（2）金额：单个不低于200万元。', { trackRecordAmount: 2_000_000 }],
  ['二、资格要求\n1.分支机构须取得其上级法人单位授权。', { branchAllowed: true }],
  ['二、资格要求\n1.须为金牌及以上级别代理商。', { makerAuthorisation: true }],
  ['保证金：2万元（到账时间不得晚于2026年4月7日17时）。', { bondDeadline: '2026-04-07 17:00' }],
  ['须交纳投标保证金10万元，最迟于2026年4月7日到账。', { bondDeadline: '2026-04-07' }],
  ['答疑截止时间：2026年4月2日12:00', { questionDeadline: '2026-04-02 12:00' }],
  ['成交原则：满足要求且报价最低者成交。', { evaluationMethod: 'price' }],
  ['不能超控制价。 投标人资格要求 投标人须为法人；具有至少一项类似项目业绩。', { trackRecordRequired: true }],
  ['投标保证金的金额：伍万元整\n递交截止时间：2026年3月25日16:00', { bondDeadline: '2026-03-25 16:00' }],
  ['保证金：5万元\n五、投标文件（正本）\n递交截止时间：2026年3月25日16:00', { bondDeadline: null }],
  ['投标人要求澄清招标文件\n时间：2026年3月12日17时00分前', { questionDeadline: '2026-03-12 17:00' }],
])('%s', (body, facts) => {
  expect(read(body)).toMatchObject(facts);
});

test.each([
  ['a table', table('序号|更正项|更正前内容|更正后内容', '1|特定资格要求|须具有测绘甲级资质|须具有测绘乙级资质')],
  ['two passages', '资格要求更正前：\n须具有测绘甲级资质。\n更正后：\n须具有测绘乙级资质。'],
  ['a quotation', '资格要求中“①须为法人；②须具有测绘甲级资质。”变更为：“①须为法人；②须具有测绘乙级资质。”'],
])('a correction in %s states only its new conditions', (_, body) => {
  expect(read(body, CORRECTION).qualifications).toEqual(['须具有测绘乙级资质']);
});

test('the label under 项目名称 in a form is not what is bought', () => {
  const form = table('项目编号|QL-1|项目名称|专线租赁', '采购方式|公开招标|预算金额|50万元');
  expect(read(`${form}<p>采购需求：租用千兆互联网专线，故障2小时内修复。</p>`).scope).toBe(
    '租用千兆互联网专线，故障2小时内修复',
  );
});
