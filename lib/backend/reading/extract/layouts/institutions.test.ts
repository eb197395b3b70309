import { AGENT, FIRMS, html, table, testLayouts } from '../testing/read-sample';

const [A, B, C] = FIRMS;
const HOSPITAL = '青岚市第一人民医院';
const BANK = '青岚农村商业银行股份有限公司';

testLayouts([
  [
    'a hospital that speaks of itself as 我院 and signs at the foot',
    '关于HIS系统维保服务的院内比选公告',
    `我院拟对HIS系统维保服务进行院内比选。\n一、项目编号：YNBX-2026-08\n二、项目预算：9.8万\n三、报名时间：即日起至3月6日17:00\n四、比选时间：3月10日下午3:00\n联系人：林老师 0574-88001234\n${HOSPITAL}\n2026年3月2日`,
    {
      type: 204,
      projectNo: 'YNBX-2026-08',
      buyer: HOSPITAL,
      budget: 98000,
      documentDeadline: '2026-03-06',
      bidDeadline: '2026-03-10 15:00',
    },
  ],
  [
    'a hospital’s market survey',
    `${HOSPITAL}智慧病房项目市场调研公告`,
    '请有意向的供应商于2026年3月9日17:00前将资料发送至信息科邮箱。',
    { type: 205, buyer: HOSPITAL, budget: null },
  ],
  [
    'a hospital’s result for several purchases',
    `${HOSPITAL}院内采购结果公示`,
    html(table('序号|项目名称|中选公司|中选价格（元）', `1|防火墙|${A}|48000`, `2|机房空调|${B}|26000`)),
    { type: 302, winners: [A, B], awardAmount: 74000 },
  ],
  [
    'a result told in one sentence',
    '机房改造项目结果公示',
    `经评审小组综合评议，${A}以人民币18.6万元的价格中标。公示期三天。\n${HOSPITAL}采购办\n二〇二六年三月二日`,
    { winners: [A], awardAmount: 186000, buyer: HOSPITAL },
  ],
  [
    'a result that names the firm before its standing',
    '机房改造项目结果公示',
    `经评审，${A}为本项目第一成交候选人，报价18.6万元，${B}为第二成交候选人。`,
    { winners: [A], awardAmount: 186000 },
  ],
  [
    'a university’s quick purchase',
    '交换机（JJ20260302001）成交结果公告',
    html(
      table(
        '申购单号|JJ20260302001|申购主题|交换机',
        '采购单位|青岚理工大学|报价截止时间|2026-02-27 10:00',
        `中标供应商|${A}|成交总额|￥36,800.00`,
      ),
    ),
    { projectNo: 'JJ20260302001', buyer: '青岚理工大学', winners: [A], awardAmount: 36800, bidDeadline: null },
  ],
  [
    'a university’s call for quotations',
    '青岚理工大学服务器竞价公告',
    html(
      table(
        '项目名称|服务器|项目编号|JJ2026000123',
        '公告开始日期|2026-03-02 10:00:00|公告截止日期|2026-03-05 12:00:00',
        '采购单位|青岚理工大学|付款方式|货到验收后付款',
        '预算总价|￥ 98,000.00|到货时间要求|签约后7天内',
      ),
    ),
    { type: 204, budget: 98000, bidDeadline: '2026-03-05 12:00' },
  ],
  [
    'a university’s result with 成交人 and 成交价',
    '青岚理工大学图书馆门禁采购结果公告',
    `1.招标编号：青理招〔2026〕12号\n2.成交单位名称及金额：${A}，人民币贰拾叁万元整（¥230,000.00）\n3.采购人：青岚理工大学`,
    { projectNo: '青理招〔2026〕12号', winners: [A], awardAmount: 230000 },
  ],
  [
    'a bank’s call for suppliers',
    `${BANK}数据中台项目供应商征集公告`,
    `根据业务需要，${BANK}现对数据中台项目公开征集供应商。\n三、征集时间\n本次征集自即日起至2026年3月9日17:00止。`,
    { type: 205, buyer: BANK, documentDeadline: '2026-03-09' },
  ],
  [
    'a bank’s framework with several suppliers admitted',
    `${BANK}软件开发人力外包入围结果公告`,
    `入围供应商（排名不分先后）：\n1、${A}\n2、${B}\n3、${C}\n招标人：${BANK}`,
    { type: 302, winners: [A, B, C], awardAmount: null },
  ],
  [
    'winners listed a line each',
    `${BANK}网络设备采购结果公告`,
    `中标供应商：\n${A}\n${B}\n采购人：${BANK}`,
    { winners: [A, B] },
  ],
  [
    'a bank’s main and reserve suppliers',
    `${BANK}短信服务采购结果公告`,
    `主选供应商：${A}\n备选供应商：${B}\n含税成交总价：人民币56万元`,
    { winners: [A], awardAmount: 560000 },
  ],
  [
    'a military call with no named buyer',
    '某部网络设备采购项目询价公告（2026-JQ01-W4012）',
    html(
      '我部就以下项目进行国内询价采购。\n一、项目名称：网络设备采购\n二、项目编号：2026-JQ01-W4012\n三、项目概况：',
      table('包号/序号|物资名称|规格型号|计量单位|数量|交货时间', '1|交换机|详见文件|台|20|30天内'),
      '1.本项目是否接受联合体报价：否；\n2.项目预算：46万元；\n3.最高限价：45万元；\n五、询价文件申领时间、地点、方式\n（一）申领时间：2026年03月03日 至 2026年03月09日，每天上午08:30至11:30\n六、报价受理时间及地点、方式\n（一）报价受理开始时间：2026年03月16日 09:00\n（二）报价截止时间：2026年03月16日 09:30\n十、采购单位联系方式\n联 系 人：林助理\n办公电话：010-66001234',
    ),
    {
      type: 204,
      projectNo: '2026-JQ01-W4012',
      budget: 460000,
      documentDeadline: '2026-03-09',
      bidDeadline: '2026-03-16 09:30',
      consortiaAllowed: false,
    },
  ],
  [
    'a military result with a ranking and a proposed winner',
    '某部网络设备采购项目结果公示（2026-JQ01-W4012）',
    `三、公示时间：2026年3月2日至3月5日\n四、评审结果：\n第一名：${A}，报价金额：438,000.00元；\n第二名：${B}，报价金额：441,000.00元；\n第三名：${C}，报价金额：449,000.00元。\n评审委员会推荐${A}为预成交供应商。`,
    { winners: [A], awardAmount: 438000 },
  ],
  [
    'a company’s enquiry with a deadline called 截止时间',
    '青岚港务集团有限公司无线网改造询价函',
    '询价单位：青岚港务集团有限公司\n询价编号：XJ-2026-044\n本项目最高限价为人民币（大写）壹拾贰万元整。\n请贵单位于2026年3月9日12:00前将报价单盖章后发至我司。',
    {
      type: 204,
      buyer: '青岚港务集团有限公司',
      projectNo: 'XJ-2026-044',
      budget: 120000,
      bidDeadline: '2026-03-09 12:00',
    },
  ],
  [
    'a notice saved as Markdown',
    '青岚理工大学存储扩容成交公告',
    `## 一、**项目编号**：QL-2026-031\n**采购人：** 青岚理工大学\n\n| 序号 | 供应商名称 | 成交金额（元） |\n| --- | --- | --- |\n| 1 | ${A} | 438000 |\n\n- **代理机构**：${AGENT}`,
    { projectNo: 'QL-2026-031', buyer: '青岚理工大学', agency: AGENT, winners: [A], awardAmount: 438000 },
  ],
  [
    'an intermediary market’s selection',
    '青岚市水利局等保测评服务中选结果公告',
    `项目业主：青岚市水利局\n采购项目编码：4400000000002603020123\n服务金额：￥60,000.00元\n选取方式：方案择优\n中选机构名称：${A}\n中选金额：￥55,000.00元`,
    { buyer: '青岚市水利局', projectNo: '4400000000002603020123', winners: [A], awardAmount: 55000 },
  ],
]);
