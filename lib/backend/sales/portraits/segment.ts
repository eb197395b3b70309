import type { Jieba } from '@node-rs/jieba';

// The words of procedure, and those that any purchase could have in its name.
const EMPTY = new Set(
  `项目 采购 公告 公示 招标 中标 成交 结果 公开 竞争性 磋商 谈判 询价 询比 比选 单一 来源 候选人 候选 更正 变更 澄清 终止 废标 流标
  合同 意向 计划 资格 预审 标段 年度 二次 三次 第一 第二 第三 一次 重新 关于 有限 有限公司 公司 分公司 集团 股份 责任 服务 工程 建设
  一批 相关 其他 以及 所需 单位 中心 政府 政府采购 供应商 信息公告 中选 评标 定标 直接 电子 卖场 超市 网上 框架 协议 本级 部分 一期 二期 三期
  公开招标 招标公告 第二次 第三次 中选人 购置 补充 延期 答疑 文件 邀请
  通知书 见证书 见证`.split(/\s+/),
);

/** The dictionary knows 建设项目 and 服务项目 as single words. */
const isEmpty = (word: string): boolean => EMPTY.has(word) || (EMPTY.has(word.slice(0, 2)) && EMPTY.has(word.slice(2)));

/** Nouns, verbs and adjectives, but no places, people, bodies or numbers. */
const TELLING = /^(?:n|nz|v|vn|a|an|b|j|l|i|eng|x)$/;

const TRADE_WORDS = [
  '信息化',
  '政务云',
  '等保',
  '信创',
  '弱电',
  '算力',
  '运维',
  '维保',
  '视频监控',
  '网络安全',
  '大数据',
  '物联网',
  '云平台',
  '安防',
  '集采',
  '询比',
  '比选',
  '废标',
  '流标',
];

let loading: Promise<Jieba> | undefined;

async function load(): Promise<Jieba> {
  const [{ Jieba }, { dict }] = await Promise.all([import('@node-rs/jieba'), import('@node-rs/jieba/dict.js')]);
  const jieba = Jieba.withDict(dict);
  jieba.loadDict(Buffer.from(TRADE_WORDS.map((word) => `${word} 20000 n`).join('\n')));
  return jieba;
}

/** Gives the words of a title that say what is bought. The dictionary is large, so it loads on first use. */
export async function wordFinder(): Promise<(title: string) => string[]> {
  const jieba = await (loading ??= load());
  return (title) =>
    jieba
      .tag(title, false)
      .filter(
        ({ word, tag }) => TELLING.test(tag) && /^(?:\p{sc=Han}{2,}|[a-z]{2,8}|[3-6]g)$/u.test(word) && !isEmpty(word),
      )
      .map(({ word }) => word);
}
