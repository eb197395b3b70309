import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { DAY, formatDay, type Instant } from '@/lib/domain/time';
import { inventTowns } from './invent/cast';
import { Random } from './invent/random';

const WORKS = [
  ['妇幼保健院迁建项目', '新建门诊楼、住院楼及配套用房，设置床位400张，含信息化系统'],
  ['实验学校新校区建设项目', '新建教学楼、宿舍楼和体育馆，办学规模60个班，含弱电智能化工程'],
  ['智能制造产业园二期项目', '新建标准厂房12栋及园区道路、管网'],
  ['城北污水处理厂扩建项目', '新增日处理能力5万吨，配套建设在线监测设施'],
  ['算力中心建设项目', '新建数据中心机房楼1栋，安装机柜800个'],
] as const;
const APPROVALS = ['可行性研究报告的批复', '初步设计的批复', '核准的批复', '备案公示'];

/** In each town, one approved project and one with a tender plan. Some have begun to tender. */
export function sampleWorks(now: Instant): NoticeRow[] {
  const random = new Random(1);
  return inventTowns(random).flatMap(({ region, province, buyers }) => {
    const buyer = buyers.find(({ name }) => name.endsWith('管理委员会'))?.name ?? '';
    const shared = { region, buyer, source: `示例·${province}投资项目网` };
    const works = random.shuffled([...WORKS]);
    return [random.pick(APPROVALS), '招标计划'].flatMap((ending, at) => {
      const [what, scope] = works[at] ?? WORKS[0];
      const [name, daysAgo] = [buyer.replace('管理委员会', '') + what, random.between(1, 120)];
      const text = `建设内容：${scope}。项目总投资：${random.between(30, 900) * 100}万元。`;
      const first = { ...shared, title: name + ending, publishedAt: formatDay(now - daysAgo * DAY), text };
      const call = { ...shared, title: `${name}设计招标公告`, publishedAt: formatDay(now - (daysAgo - 45) * DAY) };
      return daysAgo > 75 ? [first, call] : [first];
    });
  });
}
