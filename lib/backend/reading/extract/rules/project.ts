import { beforeStage } from '@/lib/backend/reading/titles/stage-words';
import { type Label, labelPattern, type Page } from '../document/page';
import { Break, type Sheet } from '../document/sheet';
import { type Finding, type Found, settle, type Verdict } from '../finding';
import { anchored, anyOf, either } from '../values/patterns';
import { isPlaceholder } from '../values/placeholders';

const OF_THE_PURCHASE = '招标|采购|磋商|谈判|询价|询比|比选|竞价|招募|比价|遴选|征集|招商|寻源|申购|标书|政采';
const OF_A_REGISTER = '代理|机构|交易|平台|内部|进场|入场|工程|登记|委托';
const OF_SOMETHING_ELSE = '计划|合同|标段|标包|备案|批复|证书|投资|条目|任务|预算|审批';
const NUMBER_LABELS = anchored(
  labelPattern(
    `(?:项目|文件|公告|单|\\((?:采购|招标)\\)|${OF_THE_PURCHASE}|${OF_A_REGISTER}|${OF_SOMETHING_ELSE}){0,4}` +
      '(?:编[号码]|(?<=项目)[标]?号|(?<=招标|项目)序列?号|(?<=登记|单)号)(?:/包号)?',
  ),
  /编[号码]|[目标序列记单]号/g,
  14,
);

/** A number's label is ranked by its qualifiers, best first. Any other is some other thing's number. */
const NUMBER_RANKS = [
  new RegExp(`^(?:${OF_THE_PURCHASE}|公告|文件|工程|项目|\\(..\\))*项目[编标]号`),
  new RegExp(
    `^(?:项目|公告)*(?:${OF_THE_PURCHASE}|文件|公告|\\(..\\))*(?:${OF_THE_PURCHASE}|\\))(?:文件|公告)?编号|项目(?:编码|号)`,
  ),
  new RegExp(`^(?!.*(?:${OF_SOMETHING_ELSE})).*(?:项目|${OF_THE_PURCHASE}|${OF_A_REGISTER})`),
  /^编号$/,
];
/** A bare 编号 is the notice's own only at its head. */
const HEAD_LENGTH = 200;
/** The finance bureau's number for a line of its plan: `岚购2026B000123456`. */
const PLAN_NUMBER = /[购采]20\d\d[A-Z]\d{6}/;

const AFTER_THE_NAME = /项目名称[及和、](?:项目)?编号:[^:。]{2,100}?[(,/、;]([A-Z][A-Z\d]*(?:-[A-Z\d]+)*\d)(?![\w-])/;
const NAME_LABELS = labelPattern('(?:项目|工程)名称');
const LONGEST_NUMBER = 60;
const LONGEST_NAME = 150;
const LABEL = either(
  /(?:项目|工程|计划|标段|合同|代理)(?:名称|编号|备案|联系|序列号|概况|类型|地点)/,
  /(?:采购|招标)(?:方式|人|单位|内容|编号|需求)/,
  /预算金额|项目预算|首次公告|建设地点|计划备案|(?:发布)?日期:/,
);
const NEXT_LABEL = anyOf(
  /[一二三四五六七八九十]、|\([一二三四五六七八九十]\)/,
  new RegExp(`(?:\\d(?:\\.\\d{1,2}|[、.]))?(?:原公告的?)?(?:政府)?(?:采购|招标)?${LABEL}`),
);

export function readProjectNo(page: Page): Verdict<string> | null {
  const findings = page
    .labels(NUMBER_LABELS, true, (rest) => rest.length > 2)
    .flatMap((label): Finding<string>[] => {
      const words = label.text.replace(/(?:\([^()]*\))+$/, '');
      const rank = NUMBER_RANKS.findIndex((pattern) => pattern.test(words));
      const isApart = page.breakBefore(label.start) > Break.none || /[(,【]/.test(page.before(label.start, 1));
      if (rank < 0 || (words === '编号' && !(isApart && label.joint === 'colon' && label.start < HEAD_LENGTH)))
        return [];
      const number = label.joint === 'none' && !page.matchAt(/[A-Z\d]/y, label.end) ? null : numberAfter(page, label);
      const isAName =
        /名称[及和、]$/.test(page.before(label.start, 3)) && /^[\u4e00-\u9fff]{4}/.test(number?.value ?? '');
      if (isAName || PLAN_NUMBER.test(number?.value ?? '')) return [];
      // Under a column's heading stands as often the number of one item.
      return number ? [{ ...number, start: label.start, rank: rank + (label.start === label.end ? 1.2 : 0) }] : [];
    });
  if (findings.length > 0) return settle(page, findings);
  const match = AFTER_THE_NAME.exec(page.text);
  const end = match ? match.index + match[0].length : 0;
  return match?.[1] ? { value: match[1], passages: [{ start: match.index, end }] } : null;
}

/** A number that the title gives in brackets. */
export function projectNoInTitle(title: Sheet): Found<string> | null {
  const match =
    /(?:项目|招标|采购)编号:?([A-Za-z\d][\w\-/[\]]{4,50})[)】]|[(【]([A-Z\d]*[A-Z][A-Z\d]*(?:-[A-Z\d]+)+|\d{4}-[A-Z][A-Z\d-]+)[)】]/.exec(
      title.text,
    );
  const value = match?.[1] ?? match?.[2];
  return match && value && /\d{3}/.test(value) && value.length >= 8
    ? { value, start: match.index, end: match.index + match[0].length }
    : null;
}

function numberAfter(page: Page, label: Label): Found<string> | null {
  // `以系统生成为准（ZB-2026-01）` gives the number in its brackets.
  const start =
    label.end +
    (page.matchAt(/[^\w():]{2,12}为准\(|[“"]|[【[](?=[\w-]{6,40}[】\]](?![\w-]))/y, label.end)?.[0].length ?? 0);
  let end = page.nextBreak(start, Break.blank, start + LONGEST_NUMBER);
  // A number that its author's editor broke in two goes on after a dash, or until it has a digit.
  while (end < start + LONGEST_NUMBER && page.breakBefore(end) < Break.cell && goesOn(page, start, end)) {
    end = page.nextBreak(end, Break.blank, start + LONGEST_NUMBER);
  }
  const text = trimNumber(withoutNextClause(page, label, page.text.slice(start, end)));
  if (
    text.length < 4 ||
    !/\d/.test(text) ||
    isPlaceholder(text) ||
    /^\d{1,2}[、.]|[\u4e00-\u9fff]{13}|^[^\d]{4,}20\d\d(?:年|$)(?<!第)(?<![A-Z)\]-]\d{4}年?)/.test(text)
  )
    return null;
  const range = { start, end: start + text.length };
  return { ...range, value: page.written(range).replaceAll(' ', '') };
}

/** With no blank between them, clause 2's number runs into the 3 of `3、`. */
function withoutNextClause(page: Page, label: Label, window: string): string {
  const [, chapter, clause, mark] =
    /(?<![\d.])(\d\.)?(\d)([、.]?)(?:招标|采购)?$/.exec(page.before(label.start, 8)) ?? [];
  const numbers = chapter
    ? [`${chapter}${Number(clause) + 1}`, `${parseInt(chapter) + 1}.`]
    : mark
      ? [`${Number(clause) + 1}${mark}`]
      : [];
  const next = numbers
    .map((number) => window.search(`${number.replace('.', '\\.')}[\u4e00-\u9fff]`))
    .find((at) => at > 0);
  return window.slice(0, next);
}

function goesOn(page: Page, start: number, end: number): boolean {
  const sofar = page.text.slice(start, end);
  const next = page.text.slice(end, end + 12).trim();
  if (/^20\d\d年\d/.test(next) && /\d{3}/.test(sofar)) return false;
  if (/^\d{1,2}[、.]/.test(next) && !/[-([〔【]$/.test(sofar)) return false;
  if (/[-_([〔【第]$/.test(sofar) || /^(?:[-_)\]〕】]|号)/.test(next)) return true;
  const isShort = !/\d{3}/.test(sofar) && sofar.length < 16 && /^[\w([〔【]/.test(next) && !isPlaceholder(sofar);
  return isShort || (page.breakBefore(end) === Break.blank && /^(?:[A-Z\d]{1,5}(?![\w.、-])|\d-\d)/.test(next));
}

function trimNumber(window: string): string {
  const label = window.search(NEXT_LABEL);
  const cut = label < 0 ? window : window.slice(0, label);
  const balanced = /^(?:[^,;。:、()“”"]|\([^():,]{1,30}\))*/.exec(cut)?.[0] ?? '';
  return balanced
    .replace(/(?<=^[A-Z\d][\w-]{7,40})(?!号|[重补变]\d?$)[\u4e00-\u9fff]{2}.*$|(?<=\d)的.*$/, '')
    .replace(/(?<=[\d号].*)\((?:[\w\s/-]{7,}|[^()]*[\u4e00-\u9fff][^()]*)\)$/, '')
    .replace(/(?<=\d[^]*[\dA-Za-z号)])(?!号)[\u4e00-\u9fff]{3,}$/, '')
    .replace(/(?<=\d)(?:询价|询比)$|(?<=^[^[【]+)[】\]].*$|[.\s/]+$/, '');
}

export function readProjectName(page: Page): Verdict<string> | null {
  for (const label of page.labels(NAME_LABELS)) {
    if (label.joint !== 'colon' && label.joint !== 'edge') continue;
    if (/业绩/.test(page.before(label.start, 30))) break;
    const window = page.text.slice(label.end, endOfLine(page, label.end));
    const text = window.slice(0, (window + '。').search(NAME_END));
    const range = { start: label.end, end: label.end + text.length };
    if (text.length < 4 || text.length >= LONGEST_NAME || text.includes(':') || isPlaceholder(text)) continue;
    return { value: page.written(range), passages: [{ ...range, start: label.start }] };
  }
  return null;
}

const NAME_END = new RegExp(`[。;]|\\(?(?:${NEXT_LABEL.source})`);

/** A name that was broken over lines goes on until a line that is a label or a numbered clause. */
function endOfLine(page: Page, start: number): number {
  const end = page.nextBreak(start, Break.line, start + LONGEST_NAME);
  const next = page.text.slice(end, page.nextBreak(end, Break.line, start + LONGEST_NAME));
  const isBroken = page.breakBefore(end) < Break.cell && /^20\d\d[年至-][^:]*$/.test(next);
  return isBroken ? end + next.length : end;
}

/** The title without the words that name its stage. */
export function projectNameInTitle(title: Sheet): Found<string> | null {
  const start = /^(?:[【[][^】\]]{1,24}[】\]])*(?:.{0,40}?关于(?:征集)?)?/.exec(title.text)?.[0].length ?? 0;
  const stage = beforeStage(title.text).length;
  const range = {
    start,
    end: stage === title.text.length ? title.text.replace(/(?<=项目|工程)(?:项目)?招标计划$/, '').length : stage,
  };
  return range.end - start >= 4 && !/采购意向|\.\.\.$|…$/.test(title.text)
    ? { ...range, value: title.written(range) }
    : null;
}
