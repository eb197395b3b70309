import type { Sector } from '@/lib/domain/plans';

/** The first that fits wins: a hospital's car park is a hospital's. */
const SECTOR_WORDS: [Sector, RegExp][] = [
  ['digital', /数据中心|算力|智算|智慧|数字化|信息化|大数据|5G|通信/],
  ['health', /医院|卫生院|医疗|医共体|疾控|妇幼|卫生服务/],
  ['education', /学校|学院|大学|[中小]学|高中|幼儿园|校区|校舍|校园|实训/],
  ['care', /养老|敬老|康养|福利院|托育|殡仪/],
  ['safety', /公安|派出所|看守所|监狱|法院|检察院|消防(?:站|救援)|应急/],
  ['venue', /景区|旅游|文旅|博物馆|图书馆|文化馆|体育|酒店|会展|商业|市场/],
  ['energy', /光伏|风电|电站|电厂|储能|充电|煤矿|矿山|燃气|变电/],
  ['water', /水库|供水|水厂|污水|排水|防洪|灌区|河道|山洪/],
  ['park', /产业园|工业园|园区|厂房|生产线|加工厂|物流|仓储|冷链/],
  ['transport', /高速|公路|隧道|道路|停车|客运|机场|铁路|轨道|码头|航道/],
  ['housing', /小区|住宅|住房|安置[房点]|棚户区|公租房|公寓|城中村|街区|办公楼|综合楼/],
  ['farming', /农田|养殖|种植|农业|林场/],
];

/** By the name alone: a description mentions roads and drains whatever is built. */
export function sectorOf(name: string): Sector | null {
  return SECTOR_WORDS.find(([, words]) => words.test(name))?.[0] ?? null;
}
