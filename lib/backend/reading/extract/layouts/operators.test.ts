import { AGENT, FIRMS, html, table, testLayouts } from '../testing/read-sample';

const [A, B, C] = FIRMS;
const MOBILE = '中国移动通信集团青岚有限公司';
const TELECOM = '中国电信股份有限公司青岚分公司';
const UNICOM = '中国联合网络通信有限公司青岚市分公司';

testLayouts([
  [
    'a call whose budget excludes tax and whose lots stand in a table',
    '青岚移动2026年政企专线施工项目_询比公告',
    html(
      `本项目为青岚移动2026年政企专线施工项目（采购代理编号：YF-2026-0312），采购人为${MOBILE}，采购代理机构为${AGENT}。项目资金已落实，现进行公开询比。\n一、采购项目概况与采购内容\n1.1 本项目预算为320万元（不含税），348.8万元（含税）。`,
      table('包段|产品名称|产品单位|需求数量', '包1|施工服务|项|1'),
      '四、获取采购文件\n4.1 文件售卖时间为2026年03月02日18时00分至2026年03月06日18时00分（北京时间，下同）。\n五、应答文件的递交\n5.1 电子应答文件通过系统递交，应答截止时间为：2026年03月12日09时30分。',
    ),
    {
      type: 204,
      projectNo: 'YF-2026-0312',
      buyer: MOBILE,
      agency: AGENT,
      budget: 3200000,
      bidDeadline: '2026-03-12 09:30',
      documentDeadline: '2026-03-06',
    },
  ],
  [
    'candidates by lot with no price',
    '青岚移动2026年机房维保项目_中选候选人公示',
    `评审委员会已完成评审，中选候选人推荐如下：\n标包1 东区：\n第一名 ${A}\n第二名 ${B}\n标包2 西区：\n第一名 ${C}\n第二名 ${A}\n公示期：2026年3月3日至2026年3月6日\n采购人/招标代理机构：${MOBILE}/${AGENT}\n2026年3月2日`,
    { type: 301, buyer: MOBILE, agency: AGENT, winners: [A, C], awardAmount: null },
  ],
  [
    'a result that numbers its winners',
    '青岚移动2026年机房维保项目_中选结果公示',
    `青岚移动2026年机房维保项目的中选人如下：\n标包1的中选人：\n1. ${A}\n标包2的中选人：\n1. ${C}\n特此公示。`,
    { type: 302, winners: [A, C] },
  ],
  [
    'a result whose winners are ranked and share the work',
    '青岚移动2026年光缆框架采购_中标结果公示',
    `中标结果如下：\n第一中标人：${A}，中标份额：60%\n第二中标人：${B}，中标份额：40%`,
    { winners: [A, B], awardAmount: null },
  ],
  [
    'a result with both 中选 and 中标 in its label',
    '青岚移动2026年短信平台项目_中选结果公示',
    `标包1的中选/中标人：1.${A}。\n采购人/招标代理机构：${MOBILE}/${AGENT}`,
    { winners: [A], buyer: MOBILE },
  ],
  [
    'a single source with its supplier',
    '青岚移动2026年计费系统扩容_单一来源采购信息公告',
    `一、采购人：${MOBILE}\n二、采购内容：计费系统扩容\n三、单一来源采购原因：需要向原供应商采购\n四、供应商：${A}\n五、公示期：2026年3月2日至2026年3月5日`,
    { type: 400, buyer: MOBILE, winners: [], bidDeadline: null },
  ],
  [
    'candidates whose details are numbered under each rank',
    '中国电信青岚分公司2026年云桌面项目中选候选人公示',
    `1．第一中选候选人\n（1）单位名称：${A}\n（2）参选报价：不含税总价1,250,000.00元，增值税税率6%，含税总价1,325,000.00元\n2．第二中选候选人\n（1）单位名称：${B}\n（2）参选报价：不含税总价1,300,000.00元\n比选人：${TELECOM}\n比选代理机构：${AGENT}`,
    { winners: [A], awardAmount: 1250000, buyer: TELECOM, agency: AGENT },
  ],
  [
    'candidates priced by 响应报价 with a note on tax',
    '中国电信青岚分公司2026年云桌面项目成交候选人公示',
    `第一成交候选人：${A}\n响应报价（不含增值税）：人民币【86.5】万元\n第二成交候选人：${B}\n响应报价（不含增值税）：人民币【88】万元`,
    { winners: [A], awardAmount: 865000 },
  ],
  [
    'a template that puts every value in square brackets',
    '2026年青岚电信视频监控集成项目询比公告',
    `本询比项目为【2026年青岚电信视频监控集成项目】（项目编号：【QLDX-2026-0088】），采购人为【${TELECOM}】，采购代理机构为【${AGENT}】。\n1.2 项目预估金额：【96.3】万元（不含税）。\n4.1 询比文件获取时间：【2026】年【3】月【2】日【9】时【00】分至【2026】年【3】月【5】日【17】时【30】分。\n5.1 响应文件递交截止时间（即响应截止时间）：【2026】年【3】月【10】日【9】时【30】分。`,
    {
      projectNo: 'QLDX-2026-0088',
      buyer: TELECOM,
      agency: AGENT,
      budget: 963000,
      documentDeadline: '2026-03-05',
      bidDeadline: '2026-03-10 09:30',
    },
  ],
  [
    'a template that leaves its blanks underlined',
    '2026年青岚电信线路整治项目比选公告',
    '项目编号：__QLDX-2026-0090__\n项目预算：___45___万元\n参选文件递交截止时间：_2026_年_3_月_10_日_9_时_30_分',
    { projectNo: 'QLDX-2026-0090', budget: 450000, bidDeadline: '2026-03-10 09:30' },
  ],
  [
    'parties named before their roles in brackets',
    '2026年青岚联通智慧园区项目公开比选公告',
    `${AGENT}（以下简称“采购代理机构”）受${UNICOM}（以下简称“采购人”）委托，对本项目进行公开比选。\n采购预算：本项目总预算为不含税150万元。\n凡有意参与的应答人，请于2026年3月2日至2026年3月6日，每日上午9时至12时，登录平台购买比选文件。\n应答文件递交的截止时间为2026年3月12日上午9点整。`,
    { buyer: UNICOM, agency: AGENT, budget: 1500000, documentDeadline: '2026-03-06', bidDeadline: '2026-03-12 09:00' },
  ],
  [
    'candidates in a table with prices before and after tax',
    '2026年青岚联通智慧园区项目中选候选人公示',
    html(
      table(
        '中选候选人排序|应答人名称|应答报价（元，不含税）|税率|综合得分',
        `第一名|${A}|1,380,000.00|6%|92.1`,
        `第二名|${B}|1,420,000.00|6%|88.0`,
      ),
    ),
    { winners: [A], awardAmount: 1380000 },
  ],
  [
    'a direct purchase result',
    '2026年青岚铁塔动环监控维保直接采购结果公示',
    `本项目已完成谈判，现将结果公示如下：\n成交供应商为：${A}\n成交价格（不含税）：23.6万元`,
    { type: 401, winners: [A], awardAmount: 236000 },
  ],
  [
    'a failed comparison',
    '青岚移动2026年短信平台项目_采购失败公告',
    '因递交应答文件的应答人不足，本项目采购失败。',
    { type: 303 },
  ],
  [
    'a call for partners',
    '青岚联通2026年DICT合作伙伴公开招募公告',
    `招募人：${UNICOM}\n招募编号：ZM-2026-004\n申请文件递交截止时间：2026年3月20日17:00`,
    { type: 205, buyer: UNICOM, projectNo: 'ZM-2026-004', bidDeadline: '2026-03-20 17:00' },
  ],
]);
