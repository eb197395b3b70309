import { AGENT, AWARD, CANDIDATES, CONTRACT, FIRMS, html, table, testLayouts } from '../testing/read-sample';

const [A, B, C] = FIRMS;

testLayouts([
  [
    'labels tied to their values by a blank',
    AWARD,
    `三、中标（成交）信息\n1：供应商名称 ${A} ；供应商地址 湖滨路80号A区第3层304-306单元 ；中标（成交）金额 1267500；备注 服务期：1年 。\n四、主要标的信息`,
    { winners: [A], awardAmount: 1267500 },
  ],
  [
    'a sum in words, marked as such, and then in figures',
    AWARD,
    `供应商名称：${A}\n中标（成交）金额：人民币 陆拾伍万元整（大写）（650000.00元）`,
    { awardAmount: 650000 },
  ],
  [
    'a table of scores above the winner',
    AWARD,
    html(
      '三、评审情况',
      table('供应商名称|报价|排名', `${A}|700000|1`, `${B}|717619|2`),
      `供应商名称：\n${A}\n中标（成交）金额：70万元`,
    ),
    { winners: [A], awardAmount: 700000 },
  ],
  [
    'a unit price for a sum',
    AWARD,
    `包号：1 供应商名称：${A} 供应商地址：湖滨路2号 中标（成交）金额：单价：1278元`,
    { winners: [A], awardAmount: null },
  ],
  [
    'a table with the unit in a 单位 column and the lot’s content before the name',
    AWARD,
    html(
      '四、中标情况',
      table(
        '包号|采购内容|供应商名称|地 址|中标金额|单位|备注信息',
        `青财采(1)20260012-1|服务器|${A}|湖滨路2号|1,286,000.00|元|评审总得分:92.1分`,
        '序号|名称|品牌（如有）|规格型号|数量|单价',
        '1|服务器|云杉|R1|10|128600元',
        '包号|采购内容|供应商名称|地 址|中标金额|单位|备注信息',
        `青财采(1)20260012-2|存储|${B}|湖滨路3号|500,000.00|元|评审总得分:90分`,
      ),
    ),
    { winners: [A, B], awardAmount: 1786000 },
  ],
  [
    'a table with credit codes, and the sum in 万元',
    AWARD,
    html(
      '三、中标信息\n第1包 ：',
      table(
        '供应商名称|供应商地址|统一社会信用代码|企业办公电话|中标金额(万元)|评审得分',
        `${A}|湖滨路2号|91330200MA00000000|022-88001234|128.6|91.2`,
      ),
      '评审报价：\n第1包 ：',
      table('排序|供应商名称|评审报价(万元)|评审得分', `1|${A}|115.74|91.2`, `2|${B}|130|80`),
    ),
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a total, then each winner with its address and sum',
    AWARD,
    `三、中标（成交）信息\n总中标成交金额：178.6 万元（人民币）\n中标成交供应商名称、地址及中标成交金额：\n中标成交供应商名称：${A}\n中标成交供应商地址：湖滨路2号\n中标金额：128.6万元\n中标成交供应商名称：${B}\n中标成交供应商地址：湖滨路3号\n中标金额：50万元`,
    { winners: [A, B], awardAmount: 1786000 },
  ],
  [
    'bids reviewed lot by lot, with the winner’s sum under the table',
    AWARD,
    html(
      '三、供应商投标情况\n包名：1：',
      table(
        '供应商信息|资格审查结果|符合性审查结果|报价|评标价|评分|推荐排名',
        `${A}|审核通过|审核通过|1,286,000.00|1,286,000.00|92|1`,
        `${B}|审核通过|审核通过|1,300,000.00|1,300,000.00|80|2`,
      ),
      '四、中标（成交）供应商及主要标的信息：',
      table('包号|供货明细'),
      table(`中标供应商|${A}|成交金额|1,286,000.00`, '联系方式|联系人：林晓|企业类型|小微企业'),
    ),
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a sum that the label qualifies in brackets',
    AWARD,
    `标包：A\n供应商名称：${A}\n供应商地址：湖滨路2号\n中标（成交）金额：（可填写下浮率、折扣率或费率）：128.6万元\n标包：B\n供应商名称：${B}\n中标（成交）金额：（可填写下浮率、折扣率或费率）：50万元`,
    { winners: [A, B], awardAmount: 1786000 },
  ],
  [
    'a heading of 中标/成交金额',
    AWARD,
    html(
      table(
        '序号|供应商名称|社会信用代码|供应商地址|评审总得分|中标/成交金额',
        `1|${A}|91330200MA00000000|湖滨路2号|92.5（均分制）|1286000元`,
      ),
    ),
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a kind of price named in the cell',
    AWARD,
    html(
      '1.中标结果：',
      table(
        '序号|中标（成交）金额(元)|中标供应商名称|中标供应商地址',
        `1|投标总价（小写）:1286000(元)|${A}|湖滨路2号`,
        `2|最终报价：500000（元）|${B}|湖滨路3号`,
      ),
    ),
    { winners: [A, B], awardAmount: 1786000 },
  ],
  [
    'a sum beside a rate in one cell',
    AWARD,
    html(table('序号|中标（成交）金额(元)|中标供应商名称', `1|报价：1286000（元）,折扣率：95（%）|${A}`)),
    { awardAmount: 1286000 },
  ],
  [
    'a table with a row of totals',
    AWARD,
    html(table('包号|中标人|中标金额（万元）', `1|${A}|128.6`, `2|${B}|50`, '合计||178.6')),
    { winners: [A, B], awardAmount: 1786000 },
  ],
  [
    'a heading over two rows',
    CANDIDATES,
    `<table><tr><td rowspan=2>排序<td rowspan=2>中标候选人<td colspan=2>投标报价（万元）<td rowspan=2>工期<tr><td>不含税<td>含税<tr><td>1<td>${A}<td>100<td>106<td>90天<tr><td>2<td>${B}<td>110<td>116.6<td>90天</table>`,
    { winners: [A], awardAmount: 1000000 },
  ],
  [
    'a price before tax and then with it',
    AWARD,
    `成交供应商：${A}\n成交金额（不含税）：1000000元\n成交金额（含税）：1060000元`,
    { awardAmount: 1000000 },
  ],
  [
    'a price with tax named after the sum',
    AWARD,
    `中选人：${A}，不含税总价100万元，税率6%，含税总价106万元。`,
    { awardAmount: 1000000 },
  ],
  [
    'one winner beside the agency’s fee',
    AWARD,
    `中标单位：${A}\n中标服务费金额：1.5万元\n招标代理：${AGENT}`,
    { winners: [A], awardAmount: null },
  ],
  [
    'a winner whose track record has a sum',
    CANDIDATES,
    `第一中标候选人：${A}\n企业业绩：青岚医院机房工程，合同金额860万元\n第二中标候选人：${B}`,
    { winners: [A], awardAmount: null },
  ],
  [
    'candidates in one line with their prices in brackets',
    CANDIDATES,
    `中标候选人：1、${A}（128.6万元）；2、${B}（130万元）；3、${C}（131万元）`,
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'candidates numbered on lines of their own',
    CANDIDATES,
    `评审委员会推荐的成交候选人如下：\n1. ${A}，报价：1286000元\n2. ${B}，报价：1300000元`,
    { winners: [A], awardAmount: 1286000 },
  ],
  ['candidates given in order', CANDIDATES, `经评审，中标候选人依次为：${A}、${B}、${C}。`, { winners: [A] }],
  [
    'a first candidate called 首选',
    CANDIDATES,
    `首选成交供应商：${A}\n成交价：128.6万元\n备选成交供应商：${B}\n成交价：130万元`,
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a result that repeats the candidates above its winner',
    AWARD,
    `第一中标候选人：${A}，报价128.6万元\n第二中标候选人：${B}，报价130万元\n因第一中标候选人放弃中标，确定中标人：${B}`,
    { winners: [B], awardAmount: 1300000 },
  ],
  ['a sum above its winner', AWARD, `中标金额：128.6万元\n中标单位：${A}`, { winners: [A], awardAmount: 1286000 }],
  [
    'sums above their winners, lot by lot',
    AWARD,
    `包1\n中标金额：128.6万元\n中标单位：${A}\n包2\n中标金额：50万元\n中标单位：${B}`,
    {
      awardAmount: 1786000,
      lots: [
        { winner: A, amount: 1286000 },
        { winner: B, amount: 500000 },
      ],
    },
  ],
  [
    'a notice of award addressed to the winner',
    '校园网改造项目中标通知书',
    `${A}：\n你方于2026年2月20日递交的投标文件已被我方接受，被确定为中标人。\n中标价：1286000元。`,
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a lot that failed beside one that was won',
    AWARD,
    `第一包：\n中标人：${A}\n中标金额：128.6万元\n第二包：有效投标人不足三家，本包废标。`,
    { type: 302, winners: [A], awardAmount: 1286000 },
  ],
  ['the winner as a 供货单位', AWARD, `供货单位：${A}\n成交总价：￥12,860.00`, { winners: [A], awardAmount: 12860 }],
  [
    'winners that are not companies',
    AWARD,
    html(
      table(
        '包号|成交供应商|成交金额',
        '1|青岚会计师事务所（特殊普通合伙）|12万元',
        '2|青岚区小林电脑经营部|3万元',
        '3|青岚省地质局第三地质大队|5万元',
      ),
    ),
    {
      winners: ['青岚会计师事务所（特殊普通合伙）', '青岚区小林电脑经营部', '青岚省地质局第三地质大队'],
      awardAmount: 200000,
    },
  ],
  ['a winner tagged with its size', AWARD, `供应商名称：${A}（小型企业）\n成交金额：128.6万元`, { winners: [A] }],
  [
    'a winner with its credit code in brackets',
    AWARD,
    html(table('中标人|中标价', `${A}(91330200MA00000000)|128.6万元`)),
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a consortium with its members in brackets',
    AWARD,
    `中标人：${A}（联合体成员：${C}）\n中标价：128.6万元`,
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a consortium with its lead named second',
    AWARD,
    `中标人：（成）${C}；（主）${A}\n中标价：128.6万元`,
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'a contract between 甲方 and 乙方 with their roles',
    CONTRACT,
    `甲方（采购人）：青岚市教育局\n乙方（成交供应商）：${A}\n合同总金额（大写）：壹佰贰拾捌万陆仟元整\n签订日期：2026年2月27日`,
    { buyer: '青岚市教育局', winners: [A], awardAmount: 1286000, contractDate: '2026-02-27' },
  ],
  [
    'a yearly price with its total',
    AWARD,
    `中标人：${A}\n中标金额：40万元/年，三年合计120万元`,
    { awardAmount: 1200000 },
  ],
  ['a sum in a foreign currency', AWARD, `中标人：${A}\n中标金额：USD 128,600.00`, { winners: [A], awardAmount: null }],
  ['a sum with its currency after it', AWARD, `中标人：${A}\n中标金额：12.86万美元`, { awardAmount: null }],
  [
    'a sum with full-width commas',
    AWARD,
    `中标人：${A}\n中标金额：１，２８６，０００．００元`,
    { awardAmount: 1286000 },
  ],
  [
    'a sum with its unit apart on the label’s line',
    AWARD,
    `中标人：${A}\n中标金额：128.6\n金额单位：万元`,
    { awardAmount: 1286000 },
  ],
  [
    'a form that proposes its winner',
    '校园网改造项目定标结果公示',
    html(table(`拟定中标人|${A}`, '拟定中标价（元）|1286000')),
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'ranks in a column called 中标候选人',
    CANDIDATES,
    html(table('标段名称|中标候选人|投标单位|投标总价（元）', `施工|第一名|${A}|1286000`, `施工|第二名|${B}|1300000`)),
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'candidates listed out of order',
    CANDIDATES,
    html(table('序号|中标候选人名称|投标报价(万元)|排名', `1|${B}|130|2`, `2|${A}|128.6|1`)),
    { winners: [A], awardAmount: 1286000 },
  ],
  [
    'candidates for the buyer to choose from',
    '校园网改造项目定标候选人公示',
    html(
      '本项目采用评定分离，定标候选人按统一社会信用代码排列，不作排序。',
      table('定标候选人名称|投标报价(万元)', `${B}|130`, `${A}|128.6`),
    ),
    { winners: [], awardAmount: null },
  ],
]);
