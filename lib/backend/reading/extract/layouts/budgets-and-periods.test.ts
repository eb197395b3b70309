import { AWARD, TENDER, testLayouts } from '../testing/read-sample';

const lines = (...cells: string[]) => cells.join('\n').replaceAll('|', '\n');
const NEXT = '三、获取招标文件';
const budgets = (cases: [name: string, body: string, budget: number | null][]) =>
  testLayouts(cases.map(([name, body, budget]) => [name, TENDER, body, { budget }]));

describe('a flattened table of budgets', () => {
  budgets([
    [
      'a note within the cell of conditions',
      lines(
        '标包|名称|投标人资格要求|预算金额（万元）',
        'A|交换机|1、具有营业执照；|注：不得转包。|148',
        'B|路由器|92.5',
        NEXT,
      ),
      2405000,
    ],
    [
      'numbered parts within a cell, and a cell that begins like a unit',
      lines('采购内容|预算金额（元）|技术要求', '交换机|900000|一、千兆|二、三年质保', '路由器|500000|万兆', NEXT),
      1400000,
    ],
    [
      'a row that is lost, with no number to show it',
      lines('采购内容|供应商资格要求|预算（万元）', '一标段|1.具有营业执照。|28', '二标段|289', NEXT),
      null,
    ],
    [
      'a row of totals with a longer name',
      lines('分包名称|分包内容|预算金额(元)', '一包|网络|150000.00', '二包|机房|140000.00', '预算合计(元)|290000.00'),
      290000,
    ],
    [
      'the next section’s number in brackets',
      lines('项目名称|数量|服务要求|预算金额（元）', '机房|1项|详见附件|912410.00', '（四）投标方式：不接受联合体。'),
      912410,
    ],
    ['a unit after a colon', lines('包号|采购内容|招标控制价：万元', '1|座椅|339.00', NEXT), 3390000],
    [
      'a column of bonds beside the budgets',
      lines('包号|采购内容|预算金额(万元)|保证金(元)|单位', '1|网络|90|9000|批', '2|机房|50|5000|项', NEXT),
      1400000,
    ],
    ['an upper bound', lines('包号|包名称|项目预算（万元）', '1|工作站|≤60', NEXT), 600000],
    [
      'headings that are spaced out',
      '分包 项 目 编 号 采 购 内 容 预算价（元）\n第1包 QL-2026-312-A-01 教学设备 2400000.00',
      2400000,
    ],
  ]);
});

describe('a budget in running text', () => {
  budgets([
    ['a form’s estimate for a service', '招标范围：桥梁检测\n7、项目概算：60万元', 600000],
    ['the cost of the works, in a call for a service', '招标范围：工程监理\n7、项目概算：6000万元', null],
    ['an agency whose name speaks of consulting', '代理机构：远帆工程咨询有限公司\n本次招标建安费约2212万元', 22120000],
    ['a currency after the figure', '采购预算：2283900.00人民币', 2283900],
    ['a unit in the label, and no colon', '三、采购项目预算金额（元）1210000.00', 1210000],
    ['yuan under a label of 万元', '预算总价（万元）：619000\n合计（大写）：陆拾壹万玖仟元整', 619000],
    ['lots with what they buy', '预算：第一包：网络设备，50万元；第二包：机房，40万元', 900000],
    ['a rate before the sum', '采购预算：费率1.1%，约759万元。', 7590000],
    ['remarks after each lot', '采购预算：\n第一标段15万元，折扣率≤94%\n第二标段25万元，折扣率≤94%', 400000],
    [
      'the whole, repeated under each lot',
      ['第1包', '第2包']
        .map((lot) => `包号：${lot}\n技术要求：详见招标文件第二部分\n预算金额：本项目预算金额为461万元。`)
        .join('\n'),
      4610000,
    ],
  ]);
  testLayouts([['an example of a fee', AWARD, '例：如预算金额为150万元，则代理服务费为2万元。', { budget: null }]]);
});

describe('the last day for documents', () => {
  const BIDS = '\n投标截止时间：2026年3月30日9:00';
  testLayouts(
    (
      [
        ['报名时间：2026年3月2日---2026年3月9日', '2026-03-09'],
        ['招标文件售出时间：自2026年3月2日起至2026年3月9日止。', '2026-03-09'],
        ['招标文件发布时间：自招标公告发布之日至2026年3月9日17：30', '2026-03-09'],
        ['有意向的投标人从2026年3月2日—2026年3月9日止，在文化路1号购买招标文件。', '2026-03-09'],
        ['投标人办理数字证书和电子签章，在2026年3月9日前进行网上报名。', '2026-03-09'],
        ['三、获取询价通知书\n1.时间：2026年3月2日至2026年3月9日', '2026-03-09'],
        ['招标文件的获取：请于_ 2026 年 3月 2 日至 2026年 3 月_ 9 日下载。', '2026-03-09'],
        ['报名时间：2026年3月2日至    年  月  日', null],
        ['招标文件的获取：从本公告发布之日起到投标截止时间前', '2026-03-30'],
        ['招标文件发布起止时间\n2026-03-02 至 2026-03-09', '2026-03-09'],
        ['供应商应于2026年3月9日17时之前完成网上登记。', '2026-03-09'],
        ['报名时间\n交易文件发布至投标截止时间', '2026-03-30'],
        ['信誉要求：投标人自2023年3月2日至2026年3月2日无不良记录；报名时提供证明。', null],
        ['已报名的供应商于2026年3月30日8:30至9:00将投标文件提交至开标室。', null],
        ['任务书（报名时领取）（本文更新于2026/3/2 17:15:00）', null],
        ['潜在投标人应在交易平台获取招标文件，并于2026年3月30日9点00分（北京时间', null],
      ] as const
    ).map(([text, documentDeadline]) => [text, TENDER, text + BIDS, { documentDeadline }]),
  );
});

testLayouts([
  [
    'a deadline after a clause that ends in 下载',
    TENDER,
    '2.招标文件在平台直接下载\n3.投标文件递交截止时间：2026年3月27日14时00分',
    { bidDeadline: '2026-03-27 14:00', documentDeadline: null },
  ],
  [
    'when handing in starts, for two kinds of bid',
    TENDER,
    '1.递交投标文件起始时间：电子投标文件为2026年3月3日17:30；\n2.递交投标文件截止时间：2026年3月27日08:30',
    { bidDeadline: '2026-03-27 08:30' },
  ],
]);
