import { AWARD, CONTRACT, CORRECTION, FIRMS, type Layout, read, testLayouts } from '../testing/read-sample';

const [A, B, C] = FIRMS;
const lines = (...cells: string[]) => cells.join('\n').replaceAll('|', '\n');
const EXPERTS = '五、评审专家：张某';

describe('winners', () => {
  testLayouts([
    [
      'headings that are written twice',
      AWARD,
      lines('标包|供应商名称|中标金额|标包|供应商名称|中标金额', `A|${A}|90万元`, `B|${C}|50万元`, EXPERTS),
      { winners: [A, C], awardAmount: 1400000 },
    ],
    ['a column headed as a list', AWARD, lines('序号|中标供应商名单', `1|${A}`, `2|${C}`), { winners: [A, C] }],
    ['two columns between blanks', AWARD, `四、中标供应商： 包组 投标供应商 A ${A} ${EXPERTS}`, { winners: [A] }],
    [
      'numbered blocks without colons',
      AWARD,
      lines('中标供应商排序、名称、中标价及地址', `1|名称|${A}|地址|文化路1号`, `2|名称|${C}|地址|文化路2号`),
      { winners: [A, C] },
    ],
    [
      'those who only took part in a draw',
      AWARD,
      lines(
        '二、参与抽签承包商|序号|参与抽签承包商',
        `1|${C}`,
        `2|${A}`,
        '五、中标承包商|抽取号码|中标承包商',
        `2|${A}`,
      ),
      { winners: [A] },
    ],
    [
      'a form with nothing between labels and values',
      CONTRACT,
      `采购人名称青岚市人民医院中标（成交）供应商名称${A}合同金额93万元人民币`,
      { buyer: '青岚市人民医院', winners: [A], awardAmount: 930000 },
    ],
    [
      'a name that only its label shows',
      AWARD,
      lines('中标供应商：青岚市青年宫', '中标供应商地址：文化路1号'),
      { winners: ['青岚市青年宫'] },
    ],
    ['words that are no name', AWARD, lines('中标供应商：排名靠前者', '中标金额：9万元'), { winners: [] }],
    [
      'names of one kind, a line each',
      AWARD,
      lines('中标人名称：青岚县晨光劳务队', '青岚县石桥镇丰收劳务队', EXPERTS),
      { winners: ['青岚县晨光劳务队', '青岚县石桥镇丰收劳务队'] },
    ],
    [
      'a member in a row of its own',
      AWARD,
      lines(
        '标段|采购内容|供应商名称|地址|中标金额（元）',
        `一标段|网络|牵头人|${A}|文化路1号|900000`,
        `成员方|${C}|文化路2号`,
      ),
      { winners: [A], awardAmount: 900000, bidders: [{ name: A, members: [C] }, expect.anything()] },
    ],
    [
      'a member that only a remark shows',
      AWARD,
      lines(
        `1：中标供应商名称  ${A}`,
        `2：中标供应商名称  ${B}`,
        `3：中标供应商名称  ${C}`,
        `注：${A}与${B}为联合体。`,
      ),
      { winners: [A, C] },
    ],
    [
      'two winners that are said to be no consortium',
      AWARD,
      lines(`1：中标供应商名称  ${A}`, `2：中标供应商名称  ${C}`, `注：${A}与${C}不是联合体。`),
      { winners: [A, C] },
    ],
    [
      'makers that slip under the suppliers',
      AWARD,
      lines(
        '项目名称|制造商|数量|总价（元）|中标单位',
        `交换机|${A}|6台|900000|${A}`,
        `路由器|${C}|2台`,
        `光缆|${C}|9件`,
      ),
      { winners: [A] },
    ],
    [
      'lots with no heading',
      AWARD,
      `第一包：${A}，90万元；\n第二包：废标；\n第三包：${C}，50万元`,
      { winners: [A, C] },
    ],
    [
      'the whole list in the remarks',
      AWARD,
      lines(`中标供应商名称：${A}`, EXPERTS, `其他：中标供应商名单：${A}、${C}`),
      { winners: [A, C] },
    ],
    ...[
      `中标供应商：01包 ${A} 02包 ${C}`,
      `经评审，${A}为第一包中标供应商，${C}为第二包中标供应商。`,
      `中标人名称：包1-3：${A}；包4：${C}`,
      `中标供应商：施工：${A}\n监理：${C}`,
      `中标供应商：${A}（小型企业）、${C}（中型企业）`,
      `中标供应商：${A}（地址：文化路1号）；${C}（地址：文化路2号）`,
    ].map((body): Layout => [body, AWARD, body, { winners: [A, C] }]),
    [
      'a remark after each name',
      AWARD,
      lines(
        '四、中标供应商：|包组|投标供应商|A',
        '青岚市晨光司法鉴定所中标（折扣）为0.70；',
        '青岚市石桥司法鉴定中心：中标（折扣）为0.65。',
        EXPERTS,
      ),
      { winners: ['青岚市晨光司法鉴定所', '青岚市石桥司法鉴定中心'] },
    ],
    [
      'an address that ends like a name',
      AWARD,
      lines(
        '中标金额(元)|中标单位|单价(元)|供应商地址',
        `900000|${A}|900000|文化路1号`,
        `500000|${C}|250000|青岚市高新区软件园`,
      ),
      { winners: [A, C], awardAmount: 1400000 },
    ],
    [
      'headings straight after a label',
      AWARD,
      `中标结果：\n标项 生产厂家 法定代表人 成交供应商\n1 ${B} 张某 ${A}`,
      { winners: [A] },
    ],
    ['a label under an empty one', AWARD, lines('中标供应商：', `制造商：${A}`, `开户银行：${C}`), { winners: [] }],
    ['too few bidders', AWARD, '因投标供应商不足法定数量而致采购失败。', { type: 303 }],
  ]);
});

test('two lots are both read, however they are marked, described and parted', () => {
  const marks = [
    '第一包：|第二包：',
    'A包 |B包 ',
    '1包：|2包：',
    '01 |02 ',
    '1、|2、',
    '（1）|（2）',
    '项目包1 |项目包2 ',
  ];
  const details = [
    '',
    ' 90万元',
    '（中标金额90万元）',
    '\n地址：文化路1号\n中标金额：90万元',
    '，报价900000元，得分95.5分',
  ];
  const bodies = marks.flatMap((pair) =>
    details.flatMap((detail) =>
      ['；', '\n', ' ', '，'].map((gap) => `中标供应商：${pair.replace('|', A + detail + gap)}${C}${detail}`),
    ),
  );
  expect(bodies.filter((body) => read(body, AWARD).winners.join() !== `${A},${C}`)).toEqual([]);
});

describe('their prices', () => {
  const entries = lines(
    `1：中标供应商名称  ${A}  地址  文化路1号  (包组一中标供应商)`,
    `2：中标供应商名称  ${C}  地址  文化路2号  (包组二中标供应商)`,
  );
  testLayouts([
    [
      'the agency’s fee, lot by lot',
      AWARD,
      lines(entries, '八、代理收费标准：按招标文件。收费金额：包组一：6000元；包组二：11000元'),
      { awardAmount: null, lots: [{ amount: null }, { amount: null }] },
    ],
    [
      'lots that close each entry, with their prices further down',
      AWARD,
      lines(entries, '六、报价明细', '注：包组一中标金额为：90万元；包组二中标金额为：50万元'),
      {
        lots: [
          { name: '包组一', amount: 900000 },
          { name: '包组二', amount: 500000 },
        ],
      },
    ],
    [
      'a total just above the only winner',
      AWARD,
      lines('合计', '人民币大写：玖拾万元整', `中标单位：${A}`),
      { awardAmount: 900000 },
    ],
    [
      'more prices than winners',
      AWARD,
      lines(entries, '中标金额：包组一：90万元；包组二：50万元；包组三：20万元'),
      { awardAmount: null },
    ],
    [
      'names, then their lots’ prices',
      AWARD,
      `中标供应商：${A}、${C}\n中标金额：包1：90万元；包2：50万元`,
      { awardAmount: 1400000 },
    ],
    [
      'a note between rows without numbers',
      AWARD,
      lines('采购内容|供应商名称|中标金额（元）', `交换机|${A}|900000`, '注：含安装', `路由器|${C}|500000`, EXPERTS),
      { winners: [A, C], awardAmount: 1400000 },
    ],
    [
      'a row whose supplier cannot be read',
      AWARD,
      lines(
        '采购内容|供应商名称|地址|中标金额（元）',
        `交换机|${A}|文化路1号|900000`,
        '路由器|王某|文化路2号|500000',
        EXPERTS,
      ),
      { winners: [A], awardAmount: null },
    ],
    [
      'a model’s number that slips under the sums',
      AWARD,
      lines(
        `中标供应商名称  ${A}`,
        '标的名称 规格型号 数量 单价（元） 服务要求 中标金额（元）',
        '分析仪 品牌：白鹭  型号：BL 1300 QL 7000 1套 ￥728,100.00 合同签订后 30 个日历天内完成供货、安装。 ￥728,100.00',
      ),
      { awardAmount: null },
    ],
  ]);
});

describe('a correction that names a new winner', () => {
  testLayouts(
    [
      `因第一中标候选人${A}自愿放弃中标资格，现中标人变更为${C}，中标价88万元。`,
      `本项目中标单位由${A}变更为${C}，中标金额由90万元变更为88万元。`,
      `质疑成立，取消${A}的成交资格，由排名第二的${C}递补为成交供应商，成交金额为88万元。`,
      `原成交结果：${A}，成交金额90万元。\n变更后成交结果：${C}，成交金额88万元。`,
      `更正事项：采购结果\n中标单位一：${C}\n中标金额：88万元`,
      lines('更正事项：采购结果', '包号|供应商名称|供应商地址|中标金额（元）', `1|${C}|文化路1号|880000`),
    ].map((body) => [body, CORRECTION, body, { type: 501, winners: [C], awardAmount: 880000 }]),
  );
});
