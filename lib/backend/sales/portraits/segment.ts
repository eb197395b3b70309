import type { Jieba } from '@node-rs/jieba';
import { STAGE_WORDS } from '@/lib/backend/reading/titles/stage-words';

// Beside the words of a stage, those that any purchase could have in its name.
const COMMON =
  `单一 来源 候选 意向 计划 资格 预审 标段 年度 二次 三次 第一 第二 第三 一次 重新 关于 有限 有限公司 公司 分公司 集团 股份
  责任 服务 工程 建设 一批 以及 所需 单位 中心 政府 政府采购 供应商 定标 电子 卖场 超市 网上 框架 协议 本级 部分 一期 二期 三期
  第二次 第三次 中选人 购置 见证`.split(/\s+/);
/** 信息 ends a stage's name, but inside a title it says what is bought. */
const EMPTY = new Set([...STAGE_WORDS.filter((word) => word !== '信息'), '信息公告', ...COMMON]);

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
