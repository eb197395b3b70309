import type { Seed } from '@/lib/backend/platform/services';
import { toJson } from '@/lib/backend/platform/core/json';

const OPERATORS = [
  {
    id: 'mobile',
    name: '中国移动',
    words: '中国移动 中移 咪咕 卓望 中国铁通 移动信息系统集成 移动通信有限责任公司 移动数智科技',
    excludes: '',
  },
  {
    id: 'telecom',
    name: '中国电信',
    words: `中国电信 中电信 中电鸿信 中电福富 中电万维 天翼云 天翼物联 天翼数字生活 天翼安全 天翼视联 天翼电信 天翼电子商务 号百 中国通信服务 中通服
      通信产业服务 电信实业 电信工程 电信信息产业 电信规划设计院 电信系统集成 公众信息产业`,
    excludes: '中电信息',
  },
  {
    id: 'unicom',
    name: '中国联通',
    words: `中国联通 中国联合网络通信 联通（ 联通数字 联通数智 联通数据 联通系统集成 联通在线 联通智网 联通物联网 联通云 联通华盛 联通支付
      联通雄安 联通视频 联通产业互联网 中讯邮电 云粒智慧`,
    excludes: '',
  },
  {
    id: 'broadnet',
    name: '中国广电',
    words:
      '中国广电 中国广播电视网络 中广电 中广有线 中国有线 广电网络 广电信息网络 广电有线 广播电视网络 广播电视信息网络 歌华有线 东方有线 华数',
    excludes: '局 电视台',
  },
  { id: 'tower', name: '中国铁塔', words: '中国铁塔 铁塔能源 铁塔智联', excludes: '' },
];

const list = (words: string): string[] => words.split(/\s+/).filter(Boolean);

/** The five groups can be edited but not deleted, so one that is missing is new to this store. */
export const seedOperatorGroups: Seed = async (tx) => {
  const rows = OPERATORS.map(({ id, name, words, excludes }, position) => ({
    ...{ id, name, position },
    words: toJson(list(words)),
    excludes: toJson(list(excludes)),
  }));
  await tx
    .insertInto('operatorGroups')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
};
