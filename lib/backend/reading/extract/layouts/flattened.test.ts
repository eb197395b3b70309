import { AWARD, FIRMS, table, TENDER, testLayouts } from '../testing/read-sample';

const [A] = FIRMS;

testLayouts([
  [
    'a table that kept its tabs, with cells of several lines',
    TENDER,
    '标段\t采购内容\t最高限价（元）\t备注\nⅠ\t交换机\n及配件\t120000\t含安装\nⅡ\t路由器\t80000\t含安装\n三、资格要求',
    { budget: 200000 },
  ],
  [
    'lots that a table numbers in words',
    TENDER,
    '标项号 招标内容 最高限价 备注 标项一 网络 运维 12万元 一年 标项二 机房 运维 8万元 一年',
    { budget: 200000 },
  ],
  [
    'a row whose figures have slipped',
    TENDER,
    '产品名称 数量(吨) 最高单价(元/吨) 招标控制价(万元) 交货期 光缆 A型 (室外) 9000 650 585 两日内',
    { budget: 5850000 },
  ],
  [
    'a table with a ceiling for each year and for all',
    TENDER,
    table('项目名称|第一年最高限价|第二年最高限价|最高总限价', '运维|37.6万元|20.8万元|58.4万元'),
    { budget: 584000 },
  ],
  [
    'a number that runs into the next clause’s',
    TENDER,
    '1、项目名称：校园网2、项目编号：QL-2026-0013、内容及范围：交换机',
    { projectNo: 'QL-2026-001' },
  ],
  [
    'two buyers with nothing between them',
    TENDER,
    '采购人：青岚一号线发展有限公司青岚二号线发展有限公司地址：文化路1号',
    { buyer: '青岚一号线发展有限公司' },
  ],
  [
    'a price in parts, with more figures on its line',
    AWARD,
    `中标人：${A} 可研服务费报价63500元，工程设计费报价1238000元 履约期限：15天`,
    { winners: [A], awardAmount: null },
  ],
]);
