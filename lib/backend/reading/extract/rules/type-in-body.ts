import { type NoticeType, TYPE } from '@/lib/domain/notice-types';
import type { Range } from '../document/model';
import { Break, rangeOfMatch, type Sheet } from '../document/sheet';
import { anyOf } from '../values/patterns';

export type TypeRule = [NoticeType, RegExp];

const OPENING_LENGTH = 160;
const MOST_MENU_LINES = 80;
const LONGEST_MENU_ENTRY = 7;
const MENU_ENTRY = /公[告示]$|^答疑|澄清$|首页|下载$|^(?:交易|政策|办事|通知)..$/;

/** Where the notice starts, past a site's menu: a path with `>`, or three or more short lines that each name a channel. */
export function startPastMenu(body: Sheet): number {
  let [start, entries] = [0, 0];
  for (let [at, lines] = [0, 0]; at < body.text.length && lines < MOST_MENU_LINES; lines++) {
    const end = body.nextBreak(at, Break.blank);
    const line = body.text.slice(at, Math.min(end, at + 80));
    if (/[。,]/.test(line)) break;
    const isEntry = line.length <= LONGEST_MENU_ENTRY && MENU_ENTRY.test(line);
    entries = isEntry ? entries + 1 : line.length <= LONGEST_MENU_ENTRY && start === 0 ? entries : 0;
    const isPath = /[>»]|^(?:您?当前|您的|所在)位置/.test(line) || /[>»]$/.test(body.before(at, 1));
    if ((isEntry && entries >= 3) || (isPath && (line.length <= LONGEST_MENU_ENTRY || /[>»]/.test(line)))) start = end;
    at = end;
  }
  return start;
}

/** The body's own heading, up to its 公告 or 公示. */
export function headingAt(body: Sheet, start: number): string {
  return /^[^:。]*?(?:公告|公示)/.exec(body.text.slice(start, start + OPENING_LENGTH))?.[0] ?? '';
}

const CHAPTER =
  /第[一二三四五六七八九十\d]{1,2}(?:章|部分|册|篇)[、:.]?[^,。;]{0,8}?(须知|(?:评[标审分]|定标)|合同|文件(?:的?格式|组成)|需求|邀请|公告)/g;

/** A whole tender document has chapters. Its draft contract and its rules for the award say nothing of its stage. */
export function chaptersIn(body: Sheet): Range | null {
  const chapters = body.matches(CHAPTER).filter(({ index }) => body.breakBefore(index) >= Break.line);
  const [first] = chapters;
  return first && new Set(chapters.map(([, kind]) => kind)).size >= 2 ? rangeOfMatch(first) : null;
}

/** What a body's own wording shows, when no heading says. A blank form shows nothing. */
export const BODY_SHAPES: TypeRule[] = [
  [TYPE.correction, /更正(?:事项|内容):|(?:截止|开标)时间(?:变更|更正|延期|推迟)[为至到]/],
  [TYPE.contract, /合同(?:签订|签署)(?:日期|时间):?20\d\d|供应商\(乙方\):?[^:]{2,30}(?:公司|中心|[厂店院所行部])/],
  [TYPE.clarification, /(?:澄清|答疑)\)?(?:纪要|内容如下)/],
  [TYPE.candidates, /第一(?:中标|成交|中选)?候选人:|候选人名称/],
  [
    TYPE.award,
    /中标\(成交\)(?:信息|金额:?\d)|(?<![为定得])(?:中标|成交|中选)(?:人|供应商|单位)(?:名称)?:[^:,。]{2,30}(?:公司|中心|[厂店院所行部学会队])/,
  ],
  [TYPE.termination, /(?:废标|流标|终止)的?原因/],
  [TYPE.intention, /预计采购(?:时间|日期)/],
  [TYPE.singleSource, /拟定供应商信息|采用单一来源采购方式的原因/],
];

const METHOD = '(?:招标|磋商|谈判|询价|询比|比选|竞价|单一来源|直接采购)';
const TICKED = '(?:[☑■√✓✔☒⊠●]|[(\\[【][√✓✔Vv是][)\\]】])';
const UNTICKED = '(?:[□☐○]|[(\\[【][)\\]】])';
const FORM = '(?:采购|招标)(?:方式|形式):?';

/** Each match names one method. Of a form's boxes, before or after their words, it is the ticked one. */
export const STATED_METHODS = [
  new RegExp(`(?<=${FORM}(?:${UNTICKED}[^:]{2,10}?){0,6})${TICKED}[^,。;:□☐()]{0,6}?${METHOD}`),
  new RegExp(`(?=.{2,9}${TICKED})(?<=${FORM}[^:]{0,60}?)(?:公开|邀请|竞争性)?${METHOD}(?:采购)?${TICKED}`),
  anyOf(
    new RegExp(`${FORM}[^,。;:□☐]{0,8}?${METHOD}`),
    /(?:进行|组织|采用|采取|以)(?:国内|国际|校内)?(?:公开|竞争性|邀请)?(?:(?<=公开|邀请)招标|磋商|谈判|询价|询比|比选|单一来源)/,
    /获取(?:竞争性)?(?:磋商|谈判|询价|询比|比选)文件/,
    /(?:公开|邀请)招标(?=,(?:现|同时)?(?:欢迎|邀请))/,
  ),
];
