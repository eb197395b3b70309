import { DAY, startOf, type StatedTime } from '@/lib/domain/time';
import type { Heading } from '../document/grid';
import type { Page } from '../document/page';
import { either } from '../values/patterns';
import { introducesOldValue, replacementAt } from '../values/superseded';
import { type Moment, momentsIn } from '../values/times';

/** `closing` is a deadline or a meeting that the notice does not name further. */
export type Meaning = 'bid' | 'opening' | 'closing' | 'document' | 'contract' | 'other';

const PAPERS =
  '(?:投标|响应性?|应答|报价|申请|参选|比选|磋商|谈判|询价|竞价|竞标|竞选|资格预审)(?:\\(响应\\))?(?:文件|材料|资料|书|函)';
const HAND_IN = '(?:递交|提交|上传|接收|送达)';
const FETCH = '(?:获取|发售|出售|购买|领取|领购|索取|下载)';
/** A character of the same label: the next clause, or words for handing in, begin another. */
const IN_LABEL = '(?:(?![递提]交|\\d[.、](?!时间))[^,。;:])';

/** Words that say what the next date is. The last one before the date decides. */
const CUES: [Meaning, string][] = [
  [
    'other',
    '保证金|保函|到账|质疑|异议|答疑|澄清(?:截止|时间)|提问|疑问|踏勘|勘察|公示(?:期|时间|开始|结束|截止)|(?:公告(?:期限?(?![内间])|时间|日期|发布|开始|结束)|发布(?:时间|日期))(?!.{0,3}[起至])|更正日期|更新(?:于|时间)|解密|样品|服务期|工期|履[行约]期|交[货付]|有效期|业绩|注册时间|成立',
  ],
  ['contract', '(?:签订|签署|签约|订立)(?:日期|时间)'],
  [
    'document',
    either(
      new RegExp(`(?:${FETCH}|报名|售卖|售出|申领|售标|购标)(?:\\(报名\\))?${IN_LABEL}{0,10}?(?:时间|期限|日期|截止)`),
      new RegExp(`${FETCH}${IN_LABEL}{0,8}?(?<!投标|响应)文件|(?:文件|通知书|标书)的?(?:${FETCH}|提供(?=期限|时间))`),
      /(?<!已|[无不]需)报名|(?:征集|招募|(?:投标|网上)登记|确认参[加与]|文件发[布放出])(?:起止)?(?:时间|期限|截止)/,
    ),
  ],
  [
    'bid',
    `${PAPERS}的?${HAND_IN}|${HAND_IN}(?:首次|电子|纸质)?${PAPERS}|(?:投标|响应|应答|报价|竞价|参选|申请|资审|递交|提交|接收|回标|投递|${PAPERS})\\)?的?(?:截[止至]|结束|起止)|截标|(?:报价|竞价)时间`,
  ],
  ['closing', '评[审标](?:时间|日期)|公告截止(?:时间|日期)'],
  ['opening', '开标|开启|唱价|(?:磋商|谈判|比选|询价|协商|询比|开选)(?:开始)?(?:时间|日期)'],
];

const CUE = new RegExp(CUES.map(([, words]) => `(${words})`).join('|'), 'g');
const ASIDE = '^[整时]?(?:\\([^()]{0,24}\\))?';

/** Words after a date that say what it is, whatever stood before. */
const FOLLOWERS: [Meaning, RegExp][] = [
  [
    'bid',
    new RegExp(
      `${ASIDE}(?:[之以]?前[^,。;]{0,6}?|将)(?:${HAND_IN}[^,。;]{0,6}${PAPERS}|(?:${PAPERS}|报价[单函表])[^,。;]{0,12}(?:${HAND_IN}|送|寄|发至)|报价(?![\\u4e00-\\u9fff]))`,
    ),
  ],
  ['opening', new RegExp(`${ASIDE}(?:[在于][^,。;]{2,40})?(?:公开|准时|进行)?开标(?!时间|地点)`)],
];
const FETCHING = new RegExp(
  `^[^。]{0,140}?(?:${FETCH}(?:[^,。;]{0,10}(?:文件|招标资料|标书|通知书)|[,。;]|$)|报名|网上登记|确认(?:投标|参[加与]))`,
);
/** A bare label, which takes its meaning from the heading above it. */
const BARE_PERIOD = /^(?:\(?[\d一二三四五][\d.、)]{0,4})?(?:起止)?(?:时间|期限):[自从]?$/;
const BARE_DEADLINE = /截止(?:时间|日期)[:为]?$/;
const PAPERS_DUE = new RegExp(
  `${PAPERS}(?:\\([^()]{1,30}\\))?[^,。;:]{0,4}[应须需请][^,。;:]{0,4}$|获取.{2,6}文件,并于$`,
);
const CUE_REACH = 110;

export interface Dated extends Moment {
  meaning: Meaning | null;
  /** Where the words that gave it its meaning start. */
  cueStart: number;
  isOld: boolean;
  /** Whether its words call it an end. `接收投标文件时间` alone may be when handing in starts. */
  isEnd: boolean;
}

/** Every date on the page, with what the words round it say that it is. */
export function explainedDates(page: Page, publishedAt: StatedTime, isCorrection: boolean): Dated[] {
  const dated: Dated[] = [];
  const moments = momentsIn(page, publishedAt);
  const headings = moments.length > 0 ? headingsOfCells(page) : new Map<number, Heading>();
  for (const moment of moments) {
    const heading = headings.get(moment.start);
    const inText = explain(page, moment, dated.at(-1), isCorrection, publishedAt);
    const label =
      page.taught.find(({ end }) => end === moment.start)?.text ?? (heading?.column === 'time' && page.slice(heading));
    const meaning = label ? (lastCue(label)?.meaning ?? null) : inText.meaning;
    dated.push(Object.assign(inText, { meaning, isOld: inText.isOld || heading?.column === 'before' }));
  }
  return dated;
}

/** The heading over each cell whose column says what its date is, by where the cell starts. */
function headingsOfCells(page: Page): Map<number, Heading> {
  const found = new Map<number, Heading>();
  for (const { headings, rows, looseRows } of page.grids) {
    headings.forEach((heading, place) => {
      if (heading.column !== 'time' && heading.column !== 'before') return;
      for (const row of rows)
        if (row[place] && !looseRows.has(row))
          found.set(row[place].start + (page.text[row[place].start] === ' ' ? 1 : 0), heading);
    });
  }
  return found;
}

function explain(
  page: Page,
  moment: Moment,
  previous: Dated | undefined,
  isCorrection: boolean,
  today: StatedTime,
): Dated {
  const from = Math.max(previous?.end ?? 0, moment.start - CUE_REACH);
  const whole = page.text.slice(from, moment.start);
  const before = whole.slice(whole.lastIndexOf('。') + 1);
  const after = page.text.slice(moment.end, moment.end + 160);
  const cue = lastCue(before) ?? (moment.from && BARE_PERIOD.test(before) ? cueAbove(whole) : null);
  const follower = PAPERS_DUE.test(before) ? 'bid' : FOLLOWERS.find(([, pattern]) => pattern.test(after))?.[0];
  const leadsToFetching =
    (moment.from !== null || /至$/.test(before) || /^.{0,16}前/.test(after)) &&
    (FETCHING.test(after) || (moment.from !== null && /有意参[加与][^。]{0,16}$/.test(before)));
  const isFetching =
    leadsToFetching && /[请可应须][于在自]?.{0,12}$|(?:(?:,|投标[者人]|供应商)于|文件[自从于])$/.test(before);
  // With no word of invitation, only a period that is about to run will do.
  const mayBeFetching =
    leadsToFetching &&
    /(?<!招标人|采购人)[自从于在至]$/.test(before) &&
    (startOf(moment.from ?? moment.value) ?? 0) > (startOf(today) ?? 0) - 7 * DAY;
  // A new time follows the old one, and an end follows its start, without their label being said again.
  const goesOn =
    previous &&
    moment.start - previous.end < 60 &&
    (isCorrection || /(?:[至到]|(?:结束|截止)(?:时间|日期):?)$/.test(before));
  const meaning =
    (cue?.meaning === 'other' && /保证金/.test(before) ? null : follower) ??
    (isFetching ? 'document' : null) ??
    cue?.meaning ??
    (mayBeFetching ? 'document' : null) ??
    (goesOn ? previous.meaning : null) ??
    (BARE_DEADLINE.test(before) && !/报名|获取|保证金|公示/.test(whole) ? 'closing' : null);
  const isStart =
    moment.from === null &&
    meaning !== 'opening' &&
    ((meaning === 'document' && /^时?[至到~—]/.test(after)) ||
      /(?:开始|起始)(?:时间|日期):?(?:[^,;:]{2,6}为)?$|文件发[布放出]时间:?$/.test(before) ||
      /^(?:\([^()]{0,16}\))?起|^开始|^以[来后]|^之?后|^至(?:今|投标|响应|开标|[递提]交)/.test(after));
  const isOld = introducesOldValue(before) || replacementAt(page, moment) !== null;
  const cueStart = cue && cue.meaning === meaning ? moment.start - before.length + cue.at : moment.start;
  return {
    value: moment.value,
    start: moment.start,
    end: moment.end,
    from: moment.from,
    meaning,
    cueStart,
    isOld: isOld || isStart,
    isEnd: moment.from !== null || !!follower || /截|结束/.test(before),
  };
}

function cueAbove(text: string): ReturnType<typeof lastCue> {
  return lastCue(text)?.meaning === 'document' ? { meaning: 'document', at: 0 } : null;
}

export function lastCue(before: string): { meaning: Meaning; at: number } | null {
  let last: { meaning: Meaning; at: number } | null = null;
  CUE.lastIndex = 0;
  for (let match = CUE.exec(before); match; match = CUE.exec(before)) {
    const meaning = CUES[match.findIndex((group, index) => index > 0 && group !== undefined) - 1]?.[0] ?? 'other';
    // `提交投标文件截止时间、开标时间` is a deadline; `保证金递交截止时间` is not.
    const isQualified =
      last &&
      match.index - last.at < 26 &&
      ((last.meaning === 'bid' && meaning === 'opening' && !/:/.test(before.slice(last.at, match.index))) ||
        (last.meaning === 'document' &&
          match[0] === '公告期限' &&
          /^[^:]*[(及和][^:]*$/.test(before.slice(last.at, match.index))) ||
        (last.meaning === 'other' && /(?:保证金|保函|样品|质疑|疑问|异议)的?$/.test(before.slice(0, match.index))));
    if (!isQualified) last = { meaning, at: match.index };
  }
  const isProse =
    last &&
    /之?[日前后]起?[^:]*[,;]|以来|[之以]前|[之以]后/.test(before.slice(last.at)) &&
    !/时间[:为]?$|[至到]$/.test(before);
  return isProse ||
    (last && /另行|待定|详见[^:]*$|(?:公司|[局院])$/.test(before.slice(last.at)) && !/时间[:为]?$/.test(before))
    ? null
    : last;
}
