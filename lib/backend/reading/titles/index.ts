import { lettersOf } from '@/lib/backend/reading/names/same';
import { parseChineseNumber } from '@/lib/domain/parse-money';
import { LOT_MARK, lotKey } from './lot-marks';
import { REVISIONS, STAGE_WORDS } from './stage-words';

/** 1 for a first call, 2 for （二次）, and `again` for a 重新招标 that gives no count. */
export type Round = number | 'again';

export interface TitleParts {
  /** The project's name, without all that varies between its notices. Empty when the title is cut short. */
  name: string;
  round: Round | null;
  lots: string[];
}

const COUNT = '第?([一二三四五六七八九十]|\\d{1,2})次';
const AGAIN = '重新(?:招标|采购|询比|询价|比选|磋商|谈判|发布|招募)|再次(?:招标|采购)|重招|重发|重采';

const TAGS = /^(?:[【[][^】\]]{1,24}[】\]])+/;
const SPEAKER = /^(?:.{0,40}?关于(?:(?:再次)?征[集求])?|.{2,8}(?:移动|电信|联通)(?:再次)?征集)/;
const CODES = /\((?:[^()]{0,6}编号(?:[^()]|\([^()]{1,24}\)){1,60}|(?=[^()]{0,20}\d{3})[\w\-/#]{8,50})\)/g;
const REVISION = REVISIONS.join('|');
/** These count the announcements of one stage, and not the calls: 第二次更正, 候选人公示(第2次). */
const REPEATS = new RegExp(`${COUNT}(?=${REVISION}|公示)|(?<=(?:${REVISION}|事项|候选人)(?:公告|公示)).{1,24}$`, 'g');
const ROUNDS = new RegExp(
  `\\((?:[^()]{0,6},)?(?:${COUNT}(?:${AGAIN}|招标|采购|公告|询比|比选|询价|发布|挂网)?|${AGAIN}|重(\\d)?)\\)` +
    `|${COUNT}(?=招标|采购公告|公告|公开|竞争性|单一来源|重新|询比|询价|比选|中标|成交|流标|废标|终止|$)|${AGAIN}`,
  'g',
);
const AFTERWORD = /(?<=公告|公示)(?:\([^()]{1,24}\)){0,2}[\w()-]{0,40}$/;
const LOTS = new RegExp(LOT_MARK, 'g');

export function readTitle(title: string): TitleParts {
  const bracketed = withoutTags(title)
    .replace(/[【[]/g, '(')
    .replace(/[】\]]/g, ')');
  const text = bracketed.replace(SPEAKER, '').replace(CODES, '').replace(REPEATS, '');
  const marks = [...text.matchAll(ROUNDS)];
  const count = marks.map(([, ...counts]) => counts.find(Boolean)).findLast(Boolean);
  const rest = text.replace(ROUNDS, '').replace(AFTERWORD, '');
  return {
    name: /(?:\.{3}|…)$/.test(text) ? '' : withoutStageWords(lettersOf(rest.replace(LOTS, ''))),
    round: count ? Number(count) || parseChineseNumber(count) : marks.length > 0 ? 'again' : null,
    lots: [...new Set(text.match(LOTS)?.map(lotKey))],
  };
}

/** A title as its publisher wrote it, before a site that reposts it put 【浙江】 in front. */
export function withoutTags(title: string): string {
  return title.normalize('NFKC').replace(/\s+/g, '').replace(TAGS, '');
}

function withoutStageWords(text: string): string {
  let name = text;
  for (;;) {
    const word = STAGE_WORDS.find((each) => name.endsWith(each));
    if (!word) return name.replace(/项目|采购|(?<=[楼栋号段])至(?=\d)/g, '').replace(/(?<=\d{4})年度/g, '年');
    name = name.slice(0, -word.length);
  }
}
