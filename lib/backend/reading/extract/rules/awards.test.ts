import { AWARD, CANDIDATES, CONTRACT, read, table } from '../testing/read-sample';

const [A, B, C] = ['云杉科技有限公司', '白鹭（青岚）信息技术有限公司', '石桥网络股份有限公司'];

describe('a result', () => {
  test.each([
    [`中标人：${A} 中标金额：62.8万元`, [A], 628000],
    [`中标人：${A}\n中标金额：628,000.00元`, [A], 628000],
    ['中标金额：62.8万元', [], 628000],
    [`成交供应商：${A}；成交金额：人民币捌拾万元整（¥800,000.00）`, [A], 800000],
    [
      `供应商名称：${A}供应商地址：文化路1号中标（成交）金额：91.7000000（万元） 供应商名称：${B}供应商地址：湖滨路2号中标（成交）金额：8.3（万元）`,
      [A, B],
      1000000,
    ],
    [`供应商名称：${A} 中标（成交）金额：50（万元） 供应商名称：${A} 中标（成交）金额：50（万元）`, [A], 1000000],
    [`中标人：${A} 中标价：50万元。现公告如下：中标人：${A} 中标价：50万元`, [A], 500000],
    [
      `供应商名称：${A} 中标金额：50万元 五、评审专家：甲 八、其他补充事宜 供应商名称：${A} 中标金额：500000元`,
      [A],
      500000,
    ],
    [`中标人：${A} 六、代理服务收费标准及金额：本项目代理费总金额：1.2万元`, [A], null],
    [`中标单位：${A}，投标报价：45万元（不含税）`, [A], 450000],
    [`经评审，确定${A}为本项目成交供应商，成交金额为36万元。`, [A], 360000],
    [`本项目的中选人为${A}。`, [A], null],
    [`中选人：标包1：${A}；标包2：${B}。`, [A, B], null],
    [`标包1的中选人：1.${A} 2.${B}`, [A, B], null],
    [`成交供应商：${A}、${C}`, [A, C], null],
    [`中标结果如下：\n标段一：${A}，中标价120万元\n标段二：${B}，中标价30万元`, [A, B], 1500000],
    [
      '中标人：中国移动通信集团青岚有限公司湖滨分公司中标价：88万元',
      ['中国移动通信集团青岚有限公司湖滨分公司'],
      880000,
    ],
    [`中标人：${A} 中标价：设计费60万元；建安费2100万元`, [A], 21600000],
    [
      table(
        '包号|供应商名称|供应商地址|中标（成交）金额（万元）|评审得分',
        `1|${A}|文化路1号|90|95.2`,
        `2|${B}|湖滨路2号|30|88`,
      ),
      [A, B],
      1200000,
    ],
    [table(`中标人|${A}|中标价（元）|48,893.44`), [A], 48893.44],
    [
      `序号\n供应商名称\n供应商地址\n中标（成交）金额\n评审总得分\n1\n${A}\n文化路1号\n报价：999200（元）\n78.67`,
      [A],
      999200,
    ],
    [`序号 中标供应商 中标金额（元） 地址 1 ${A} 120000 文化路1号 2 ${B} 80000 湖滨路2号`, [A, B], 200000],
    [table('投标人|报价（元）', `${B}|500000`, `${A}|600000`) + `<p>中标人：${A}</p>`, [A], 600000],
    [`第一中标候选人：${B} 报价：50万元 第二中标候选人：${A} 报价：60万元 中标人：${A}`, [A], 600000],
    [`中标人：${A} 中标金额：70万元 未中标供应商：${B}`, [A], 700000],
    [
      `<p>三、中标信息</p>${table('供应商名称|供应商地址', `${A}|文化路1号`)}<p>四、主要标的信息</p>${table('供应商名称|货物名称|货物品牌|单价|中标金额', `${A}|电脑|紫竹|4780|745680`)}`,
      [A],
      745680,
    ],
    [
      `<table><tr><td rowspan=2>包号<td colspan=2>中标信息<tr><td>中标人<td>中标金额（万元）<tr><td>1<td>${A}<td>90</table>`,
      [A],
      900000,
    ],
  ])('%s', (body, winners, awardAmount) => {
    expect(read(body, AWARD)).toMatchObject({ winners, awardAmount });
  });

  test.each([
    ['成交金额：折扣率 85%', '折扣率85%'],
    ['下浮率12.5%', '下浮率12.5%'],
    ['中标金额：286.6元/工日', '286.6元/工日'],
    ['中标折扣（%）：92', '折扣92%'],
  ])('%s is a win with a rate and no amount', (price, rate) => {
    expect(read(`成交供应商：${A}\n${price}`, AWARD)).toMatchObject({
      winners: [A],
      awardAmount: null,
      lots: [{ winner: A, amount: null, rate }],
    });
  });

  test.each([
    '中标人：详见附件',
    table('序号|投标人名称|投标报价（元）', `1|${A}|500000`, `2|${B}|600000`),
    '中标人应在30日内与采购单位签订合同',
  ])('%s names no winner', (body) => {
    expect(read(body, AWARD)).toMatchObject({ winners: [], awardAmount: null });
  });

  test('a price that has run into its row number is left out, unless something else confirms it', () => {
    const glued = `中标信息序号总价(元)中标供应商名称中标供应商地址备注111800.00${A}青岚市文化路1号`;
    expect(read(glued, AWARD)).toMatchObject({ winners: [A], awardAmount: null });
    expect(read(`${glued} 成交金额：11800元`, AWARD).awardAmount).toBe(11800);
  });

  test('each lot has its winner and amount', () => {
    const body = `采购包1：\n供应商名称：${A}\n中标金额：90万元\n采购包2：\n供应商名称：${B}\n中标金额：30万元`;
    expect(read(body, AWARD).lots).toMatchObject([
      { name: '采购包1', winner: A, amount: 900000 },
      { name: '采购包2', winner: B, amount: 300000 },
    ]);
  });

  test('a total that would lack a lot is left out', () => {
    expect(read(`包1 中标人：${A} 中标金额：90万元 包2 中标人：${B} 中标金额：详见附件`, AWARD).awardAmount).toBeNull();
  });

  test.each([
    `${A}、${C}联合体`,
    `${A}（联合体成员：${C}）`,
    `牵头人：${A}，成员：${C}`,
    `（主）${A}，（成）${C}`,
    `${A}（牵头人）、${C}（成员）`,
  ])('the consortium %s wins through its lead', (names) => {
    expect(read(`中标人：${names}`, AWARD)).toMatchObject({ winners: [A], bidders: [{ name: A, members: [C] }] });
  });
});

describe('a candidates notice', () => {
  test.each([
    `第一中标候选人：${A}，投标报价：50万元；第二中标候选人：${B}，投标报价：60万元`,
    `第一成交候选人：单位名称：${A}最终报价：500000元第二成交候选人：单位名称：${B}最终报价：600000元`,
    `中选候选人如下：\n第1名：${A}，应答报价：50万元\n第2名：${B}，应答报价：60万元`,
    `1.第一中选候选人\n（1）单位名称：${A}\n（2）参选报价：500000元\n2.第二中选候选人\n（1）单位名称：${B}\n（2）参选报价：600000元`,
    `中标候选人第1名：${A}，投标报价：50.0000万元，质量：合格；\n中标候选人第2名：${B}，投标报价：60.0000万元`,
    `中标候选人：${A}，投标报价：500000.00\n中标候选人：${B}，投标报价：600000.00`,
    table('排名|中标候选人名称|投标报价（万元）', `1|${A}|50`, `2|${B}|60`),
    table('排名|报价方名称|最终报价（元）', `1|${A}|500000`, `2|${B}|600000`),
    table('名次|第一名|第二名', `中标候选人名称|${A}|${B}`, '投标报价(元)|500000|600000'),
    table('中标候选人|第一名|第二名', `单位名称|${A}|${B}`, '投标报价(万元)|50|60'),
    table('项目|第一中标候选人|第二中标候选人', `投标人名称|${A}|${B}`, '投标报价(万元)|50|60'),
    table('推荐顺序|单位名称|投标报价（元）', `第一中标候选人|${A}|500000`, `第二中标候选人|${B}|600000`),
    table('中标候选人名称|投标报价（万元）', `${A}|50`, `${B}|60`) +
      table('中标候选人名称|项目名称|合同金额（万元）', `${A}|旧项目|900`, `${B}|旧项目|800`),
  ])('ranks %s', (body) => {
    expect(read(body, CANDIDATES)).toMatchObject({
      winners: [A],
      awardAmount: 500000,
      bidders: [
        { name: A, rank: 1, amount: 500000 },
        { name: B, rank: 2, amount: 600000 },
      ],
    });
  });

  test('gives the first of each lot', () => {
    const body = `标包1：第一名：${A}，报价：90万元；第二名：${B}，报价：95万元。标包2：第一名：${C}，报价：30万元；第二名：${A}，报价：31万元。`;
    expect(read(body, CANDIDATES)).toMatchObject({ winners: [A, C], awardAmount: 1200000 });
  });

  test('has no winner when its candidates are not ranked', () => {
    expect(read(`中标候选人（排名不分先后）：${A}、${B}`, CANDIDATES)).toMatchObject({
      winners: [],
      awardAmount: null,
      bidders: [
        { name: A, rank: null },
        { name: B, rank: null },
      ],
    });
  });
});

test('a contract gives its supplier, sum and date', () => {
  const body = `采购人（甲方）：青岚市教育局 供应商（乙方）：${A} 主要标的单价：1200元 合同金额（元）：719972 合同签订日期：2026年2月27日`;
  expect(read(body, CONTRACT)).toMatchObject({
    buyer: '青岚市教育局',
    winners: [A],
    awardAmount: 719972,
    contractDate: '2026-02-27',
  });
});

test('a tender has no winner, whatever it says of one', () => {
  expect(read(`上期中标人：${A}，合同金额：50万元`)).toMatchObject({ winners: [], awardAmount: null });
});
