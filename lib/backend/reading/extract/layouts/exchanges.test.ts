import { AGENT, FIRMS, html, table, testLayouts } from '../testing/read-sample';

const [A, B, C] = FIRMS;
const OWNER = '青岚市城市建设投资有限公司';

testLayouts([
  [
    'a tender in the national platform’s form',
    '青岚市智慧停车项目招标公告',
    `（招标编号：YF2026-031）\n项目所在地区：浙江省,宁波市,鄞州区\n一、招标条件\n本青岚市智慧停车项目已由项目审批/核准/备案机关批准，项目资金来源为自筹资金380万元，招标人为${OWNER}。本项目已具备招标条件，现招标方式为公开招标。\n四、招标文件的获取\n获取时间：从2026年03月02日 09时00分到2026年03月09日 17时00分\n五、投标文件的递交\n递交截止时间：2026年03月24日 09时30分\n八、监督部门\n本招标项目的监督部门为青岚市国资委。\n九、联系方式\n招 标 人：${OWNER}\n联 系 人：林晓\n电 话：0574-88001234\n招标代理机构：${AGENT}`,
    {
      type: 201,
      projectNo: 'YF2026-031',
      buyer: OWNER,
      agency: AGENT,
      region: '330212',
      documentDeadline: '2026-03-09',
      bidDeadline: '2026-03-24 09:30',
    },
  ],
  [
    'candidates in the national platform’s form',
    '青岚市智慧停车项目中标候选人公示',
    `一、评标情况\n标段(包)[001]前端设备:\n1、中标候选人基本情况\n中标候选人第1名：${A}，投标报价：210.5万元，质量：合格，工期/交货期/服务期：90天；\n中标候选人第2名：${B}，投标报价：215万元，质量：合格；\n2、中标候选人按照招标文件要求承诺的项目负责人情况\n中标候选人(${A})的项目负责人：林晓；\n标段(包)[002]平台软件:\n1、中标候选人基本情况\n中标候选人第1名：${C}，投标报价：120万元；\n中标候选人第2名：${A}，投标报价：125万元；`,
    { winners: [A, C], awardAmount: 3305000, lots: [{ winner: A, amount: 2105000 }, { winner: C }] },
  ],
  [
    'a result in the national platform’s form',
    '青岚市智慧停车项目中标结果公示',
    `一、中标人信息：\n标段(包)[001]前端设备:\n中标人：${A} 中标价格：210.5万元\n标段(包)[002]平台软件:\n中标人：${A} 其他类型中标价：按实结算`,
    { winners: [A], awardAmount: null },
  ],
  [
    'candidates side by side under 第一中标候选人',
    '青岚市智慧停车项目评标结果公示',
    html(
      table(`招标人|${OWNER}`),
      table(
        '|第一中标候选人|第二中标候选人|第三中标候选人',
        `单位名称|${A}|${B}|${C}`,
        '投标报价（元）|2105000|2150000|2200000',
        '项目经理|林晓|周帆|陈岚',
      ),
    ),
    { type: 301, buyer: OWNER, winners: [A], awardAmount: 2105000 },
  ],
  [
    'candidates side by side with no label over their names',
    '青岚市智慧停车项目中标候选人公示',
    html(table('排序|第一名|第二名|第三名', `中标候选人|${A}|${B}|${C}`, '投标总报价|210.5万元|215万元|220万元')),
    { winners: [A], awardAmount: 2105000 },
  ],
  [
    'candidates side by side, flattened to lines',
    '青岚市智慧停车项目中标候选人公示',
    `名次\n第一名\n第二名\n第三名\n中标候选人名称\n${A}\n${B}\n${C}\n投标报价(元)\n2105000.00\n2150000.00\n2200000.00\n质量\n合格\n合格\n合格`,
    {
      winners: [A],
      awardAmount: 2105000,
      bidders: [
        { name: A, rank: 1 },
        { name: B, rank: 2 },
        { name: C, rank: 3 },
      ],
    },
  ],
  [
    'candidates in blocks of a form',
    '青岚市智慧停车项目中标候选人公示',
    `<table><tr><td rowspan=3>第一中标候选人<td>单位名称<td>${A}<tr><td>投标报价（元）<td>2105000.00<tr><td>工期<td>90日历天<tr><td rowspan=2>第二中标候选人<td>单位名称<td>${B}<tr><td>投标报价（元）<td>2150000.00</table>`,
    { winners: [A], awardAmount: 2105000 },
  ],
  [
    'a result as a form of four columns',
    '青岚市智慧停车项目中标结果公告',
    html(
      table(
        '标段编号|E3302000001000123001|项目编号|E3302000001000123',
        `建设单位|${OWNER}|代理单位|${AGENT}`,
        '招标方式|公开招标|最高投标限价（万元）|230',
        `中标单位|${A}|项目经理|林晓`,
        '中标价（万元）|210.5|工期（天）|90',
      ),
    ),
    {
      projectNo: 'E3302000001000123',
      buyer: OWNER,
      agency: AGENT,
      budget: 2300000,
      winners: [A],
      awardAmount: 2105000,
      servicePeriod: '90天',
    },
  ],
  [
    'a tender in the standard wording for works',
    '青岚市智慧停车项目施工招标公告',
    `1.招标条件\n本招标项目已由青岚市发展和改革局以青发改〔2026〕12号批准建设，项目业主为青岚市交通运输局，建设资金来自财政，招标人为${OWNER}，委托代理机构为${AGENT}。\n2.3 本次招标工程造价约 1860 万元。\n3.2 本次招标不接受联合体投标。\n4.1 凡有意参加投标者，请于 2026 年 3 月 2 日至投标截止时间前，登录交易平台下载招标文件。\n5.1 投标文件递交的截止时间（投标截止时间，下同）为 2026 年 3 月 24 日 9 时 30 分。`,
    { buyer: OWNER, agency: AGENT, budget: 18600000, documentDeadline: '2026-03-24', bidDeadline: '2026-03-24 09:30' },
  ],
  [
    'a grid company’s list of winners by 分标 and 包',
    '国网青岚供电公司2026年第一次服务授权竞争性谈判采购成交结果公告',
    html(
      `（采购编号：SG26-QL-01）`,
      table(
        '序号|分标编号|分标名称|包号|项目单位|成交人',
        `1|SG26-QL-01-9001|信息系统运维|包1|国网青岚供电公司|${A}`,
        `2|SG26-QL-01-9001|信息系统运维|包2|国网青岚供电公司|流标`,
        `3|SG26-QL-01-9002|通信检修|包1|国网青岚供电公司|${B}`,
      ),
    ),
    { type: 302, projectNo: 'SG26-QL-01', buyer: '国网青岚供电公司', winners: [A, B], awardAmount: null },
  ],
  [
    'a grid company’s recommended candidates',
    '国网青岚电力2026年第一次物资招标采购推荐的中标候选人公示',
    html(
      table(
        '分标名称|包号|推荐的中标候选人|投标报价（万元）|质量|排序',
        `通信设备|包1|${A}|86.2|满足|1`,
        `通信设备|包2|${B}|40|满足|1`,
        `服务器|包1|${C}|100|满足|1`,
      ),
    ),
    { winners: [A, B, C], awardAmount: 2262000 },
  ],
  [
    'first candidates in a column of their own',
    '青岚电网2026年信息化项目中标候选人公示',
    html(
      table(
        '序号|标的|标包|第一中标候选人|投标报价（万元）|第二中标候选人|投标报价（万元）',
        `1|运维|包1|${A}|86.2|${B}|88`,
        `2|运维|包2|${C}|40|${B}|41`,
      ),
    ),
    { winners: [A, C], awardAmount: 1262000 },
  ],
  [
    'an international tender’s result',
    '青岚机场安检信息系统国际招标中标结果公告(1)',
    `项目名称：安检信息系统\n招标项目编号：0700-264QL0000012\n招标机构：${AGENT}\n招标人：青岚机场集团有限公司\n开标时间：2026-02-10 09:30\n中标人：${A}\n制造商：${C}\n制造商国家或地区：中国`,
    { projectNo: '0700-264QL0000012', agency: AGENT, winners: [A], bidDeadline: null },
  ],
  [
    'contacts side by side in two columns',
    '青岚市智慧停车项目招标公告',
    html(
      table(
        `招标人：${OWNER}|招标代理机构：${AGENT}`,
        '地址：文化路1号|地址：湖滨路2号',
        '联系人：林晓|联系人：周帆',
        '电话：0574-88001234|电话：0574-88005678',
      ),
    ),
    {
      buyer: OWNER,
      agency: AGENT,
      contacts: [
        { role: 'buyer', name: '林晓', phone: '0574-88001234' },
        { role: 'agency', name: '周帆', phone: '0574-88005678' },
      ],
    },
  ],
  [
    'prequalification',
    '青岚市智慧停车项目资格预审公告（代招标公告）',
    '5.1 请申请人于2026年3月2日至2026年3月9日，在交易平台下载资格预审文件。\n6.1 递交资格预审申请文件截止时间（申请截止时间，下同）为2026年3月16日9时30分。',
    { type: 100, documentDeadline: '2026-03-09', bidDeadline: '2026-03-16 09:30' },
  ],
]);
