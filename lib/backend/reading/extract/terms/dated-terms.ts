import { DATED_TERMS, type DatedTerm } from '@/lib/domain/facts';
import type { StatedTime } from '@/lib/domain/time';
import type { Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { introducesOldValue } from '../values/superseded';
import { momentsIn } from '../values/times';
import { BOND } from './bond';

/** What stands before a date, and what must then follow it. */
type Wording = [before: RegExp, after?: RegExp];

const NOTE = '(?:\\([^()]{0,24}\\))?';
const BY = /(?:应|须|必须|应当|需|请|务必)?[于在]$/;
const THEN = '^[^;。]{0,16}?前';
const ASKING = '(?:提问|疑问|询问|质疑|异议|澄清|答疑)';
const VISIT = '(?:踏勘|勘[察查]现场|现场勘[察查]|现场考察|考察现场|查?勘现场)';

const WORDINGS: Record<DatedTerm, Wording[]> = {
  bondDeadline: [
    [
      new RegExp(
        `${BOND}的?(?:[缴交][纳存付]|递交|提交|到[账帐]|支付|[及和与][^,;。]{2,14}?|[(、)的]){0,4}(?:截止|最[迟晚])?(?:到[账帐])?(?:时间|日期|期限|时限|截止)${NOTE}(?:现?(?:更正|变更|调整|顺延|延期|修改|改))?[为是至到]?:?(?:同[^,;。]{4,12}[,(]即?)?$`,
      ),
    ],
    [new RegExp(`${BOND}[^。]{0,80}(?:到[账帐]|[缴交]纳)的?(?:截止)?(?:时间|日期)${NOTE}为?:?$`)],
    [
      new RegExp(`${BOND}[^;。]{0,30}(?:[于在(:]\\[?|截止时间[为(]?即?)$`),
      new RegExp(`${THEN}[^;。]{0,40}(?:到[账帐达]|[缴交汇转存][纳入至到付]|[递提]交(?!投标文件|响应文件))`),
    ],
    // A form's cell on the bond names its date without the word. Another heading in between would own the date.
    [
      new RegExp(
        `${BOND}(?:(?!文件|[一二三四五六七八九十]、|\\d[、.]\\D)[^。]){0,60}[元整)](?:递交|提交)截止时间${NOTE}为?:?$`,
      ),
    ],
    [new RegExp(`${BOND}[^;。]{0,40}(?:到[账帐]|[缴交]纳)(?:截止|(?:时间|日期)不得?[晚迟]于):?$`)],
    [new RegExp(`${BOND}[^;。]{0,40}(?:最[迟晚]|不得?[晚迟])[于在]?$`), /^前?(?:到[账帐]|[缴交汇][纳入至])/],
    [/截止时间[为:]$/, /^[^;。]{0,16}(?:以(?:资金)?到[账帐]|,交?投标保证金)/],
    [BY, new RegExp(`${THEN}[^;。,]{0,6},?[^;。,]{0,30}${BOND}`)],
  ],
  siteVisit: [
    [
      new RegExp(
        `${VISIT}(?:现场)?${NOTE}(?:[与及和]答疑)?的?(?:集合)?:?(?:时间|日期)(?:[及和、]地点)?${NOTE}为?:?${NOTE}$`,
      ),
    ],
    [new RegExp(`${VISIT}:$`)],
    [/[于在]$/, new RegExp(`^[^;。前]{0,24}(?:组织|进行|集中|统一)[^;。,]{0,8}${VISIT}`)],
  ],
  questionDeadline: [
    [
      new RegExp(
        `(?:提问|疑问|询问|质疑|异议|(?:答疑|澄清)(?:问题|申请)?(?:提交|提出)|(?:要求|提出)(?:澄清|问题)(?:招标文件)?)的?(?:提交|提出)?截止(?:时间|日期)?${NOTE}为?:?$`,
      ),
    ],
    [/(?<!发布|发出|回复|招标人|采购人)答疑截止(?:时间|日期)?为?:?$/],
    [/(?:要求澄清(?:招标|采购)文件|提出(?:问题|疑问))的?(?:时间)?:?$/],
    [new RegExp(`(?:有|存在)(?:任何)?${ASKING}[^;。]{0,16}[于在]$`), new RegExp(THEN)],
    [BY, new RegExp(`${THEN}[^;。]{0,40}(?:(?:疑问|问题)[^;。]{0,30}(?:提出|提交|送交|发送|书面)|提出${ASKING})`)],
  ],
};

const OLD = /原(?:定的?)?(?:投标)?(?:保证金|现场|踏勘|提问)[^;。现]{0,20}$/;
const ANY = /保证金|踏勘|勘[察查]|考察|提问|疑问|询问|质疑|异议|澄清|答疑|问题/;

/** When the bond is due, the site is visited and questions close: only where a date is written for that very thing. */
export function readDatedTerms(sheet: Sheet, today: StatedTime): Partial<Record<DatedTerm, Found<StatedTime>>> {
  const found: Partial<Record<DatedTerm, Found<StatedTime>>> = {};
  if (!ANY.test(sheet.text)) return found;
  for (const { start, end, value, from } of momentsIn(sheet, today)) {
    const [before, after] = [sheet.before(start, 100), sheet.text.slice(end, end + 100)];
    if (!ANY.test(before + after) || introducesOldValue(before) || OLD.test(before)) continue;
    for (const term of DATED_TERMS) {
      const wording =
        !found[term] && WORDINGS[term].find(([lead, rest]) => lead.test(before) && (rest?.test(after) ?? true));
      if (!wording || (term === 'bondDeadline' && /(?:获取|报名|发售|下载)[^;。]{0,8}$/.test(before))) continue;
      const lead = wording[0].exec(before)?.[0] ?? '';
      const rest = wording[1]?.exec(after)?.[0] ?? '';
      // A visit is missed once it has begun.
      found[term] = {
        value: term === 'siteVisit' ? (from ?? value) : value,
        start: start - lead.length,
        end: end + rest.length,
      };
    }
  }
  return found;
}
