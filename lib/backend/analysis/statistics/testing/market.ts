import type { TestUser } from '@/lib/backend/testing/workbench';

export const SCHOOLS = '青岚市教育局';
export const HOSPITAL = '青岚市第一医院';
export const SPRUCE = '云杉科技有限公司';
export const SPRUCE_BRANCH = '云杉科技有限公司宁波分公司';
export const EGRET = '白鹭网络（北京）有限公司';
export const MOBILE = '中国移动通信集团浙江有限公司宁波分公司';

let numbers = 0;

/** An award of its own project, in the import format. */
export function won(subject: string, publishedAt: string, buyer: string, winner: string, awardAmount: string, more = {}) {
  const projectNo = `QL-${1000 + ++numbers}`;
  const title = `${buyer}${subject}中标公告`;
  return { title, publishedAt, buyer, projectNo, winners: winner, awardAmount, region: '浙江省宁波市', ...more };
}

/** Eight lots: 490 万元 in six, one with no amount, and one that is absurd. */
export const market = () => [
  won('校园专线租用项目公开招标', '2025-03-10', SCHOOLS, MOBILE, '100万元', { budget: '125万元' }),
  won('视频监控改造项目竞争性磋商', '2025-09-02', SCHOOLS, SPRUCE, '60万元', { agency: '青岚招标代理有限公司' }),
  won('视频监控维保项目', '2026-03-15', SCHOOLS, SPRUCE_BRANCH, '40万元', { budget: '50万元' }),
  won('课桌椅项目', '2026-04-01', SCHOOLS, EGRET, ''),
  won('等保测评项目', '2026-04-20', SCHOOLS, SPRUCE, '200万元'),
  won('机房建设项目', '2026-02-11', HOSPITAL, SPRUCE, '80万元', { region: '北京市海淀区' }),
  won('食堂配送项目', '2026-02-12', HOSPITAL, EGRET, '0.5元', { region: '浙江省' }),
  won('布草洗涤项目', '2024-12-31', '某单位', '白鹭网络(北京)有限公司', '10万元', { region: '' }),
];

export async function idOf(user: TestUser, name: string) {
  const { companies } = await user.call('GET /workbenches/statistic/companyName', { name });
  if (companies.length !== 1) throw new Error(`${companies.length} companies are called ${name}`);
  return companies[0]!.id;
}
