import type { Range } from '../document/model';
import type { Sheet } from '../document/sheet';
import { distinctBy, type Found } from '../finding';
import { anyOf } from '../values/patterns';
import { type Clause, joinUpTo, piecesOf, placesWith, styleOf } from './clauses';
import { AUTHORISATION, BOILERPLATE, namesCredential, TRACK_RECORD } from './wordings';

export const MOST_CONDITIONS = 40;
const LONGEST_CONDITION = 200;
const LONGEST_SECTION = 4000;
/** Put before each of several alternatives that are too long to stand together. */
export const ONE_OF = '以下之一：';

const BIDDER =
  '(?:投标(?:人|单位|商|方|企业|供应商)|供应商|申请人|[响应报][应答价]人|参[选与]人|比选人|竞[标价]人|承包[人商]|服务商)';
const OPENS = new RegExp(
  '^[^,:]{0,22}?(?:资[格质](?:及[^,:]{2,4}|[和与][^,:]{2,4}|等级|能力)?(?:要求|条件|标准)|(?:[应须]具[备有]|必备|准入|合格|特定|报名)的?[^,:]{0,4}条件' +
    `|${BIDDER}的?(?:基本)?(?:资[格质]|要求|条件)|合格的?${BIDDER}|(?:经验|业绩|负责人|项目经理)要求|资质等级及范围|资格或业绩|资格审查[^,:]{0,4}条件)(?:如下|为)?(?:\\(.{0,40}\\))?(?::|$|(?=${BIDDER}(?:必?须|应)))`,
);
const CLOSES = anyOf(
  /^[^,:]{0,12}(?:文件|标书|通知书)的?(?:获取|发售|领取|下载|购买|递交|提交|售价|发放|出售)/,
  /^[^,:]{0,6}(?:获取|购买|领取|递交|提交|发售)[^,:]{0,8}(?:文件|标书)[^,]{0,16}(?::|$)/,
  /^(?:投标|网上|供应商)?报名(?!条件|资格|要求|人)[^,]{0,16}(?::|$)|^[^,:]{0,8}保证金[^,]{0,6}(?::|$)/,
  /^[^,:]{0,8}(?:评[标审分](?:[办方]法|标准|细则)|(?:开标|截止|截标)(?:时间|日期)|公告期限|联系(?:方式|人)|发布公告|踏勘)/,
  /^第[一二三四五六七八九十]{1,2}(?:章|部分)|^(?:采购|项目|技术|服务|商务)(?:需求|概况|要求|内容)(?::|$)/,
);
const DEMAND = /须|应当?[具为是在有]|具[有备]|持有|取得|拥有|不[低少]于|以上|仅限|只接受|成立满/;
const STATED_APART = new RegExp(
  `(?:${BIDDER}|项目(?:经理|负责人)|总监)[^,]{0,12}?(?:须|应当?|要求|需)?(?:同时)?(?:具[有备]|持有|取得|通过(?=ISO|[^,]{0,20}体系认证))`,
);
const SCORES = /[得加计扣][\d.]{1,4}分|\([\d.]{1,4}分\)|满分|不得分/;
const EMPTY =
  /(?:^|[:为])(?:无|\/|不作?要求|不需要|不适用|无要求|否)$|:$|^[^:]{0,24}(?:要求|条件)(?:如下)?$|具[备有]\/(?:资质)?$/;
const LEAD =
  /^(?:[★*▲☑■√:]|(?:本项目的?)?(?:特定|其[他它]|基本|一般)?的?(?:资[格质])?(?:要求|条件)(?:\([^()]{0,10}\))?:|其[他它]:|[^,:]{0,16}(?:新增|增加)[^,:]{0,10}:“?|本次(?:招标|采购)要求|并且?|且|同时|其中,?)+/;
/** A form's condition that the buyer did not fill in. */
export const LEFT_BLANK = /[。;]?具体要求为?:(?:无|\/)/y;
const ALTERNATIVES = /(?:之一|任意?一[项种个条]?)[^,:]{0,6}:?$/;

/**
 * The clauses under the headings that say who may bid. A whole tender document repeats such headings in its general
 * terms and blank forms, so there only the first list counts.
 */
export function eligibilityClauses(clauses: Clause[], isTender: boolean): Clause[] {
  const found: Clause[] = [];
  let opening: Clause | null = null;
  for (const clause of clauses) {
    const isHeading = clause.mark !== '' || clause.after !== 'semicolon';
    const opens = /资[格质]|条件|要求|合格/.test(clause.text) && OPENS.test(clause.text.slice(0, 90));
    const isNextChapter = opening && /^[一二三四五六七八九十]/.test(clause.mark) && styleOf(opening.mark) === '一';
    const isOver =
      opening && (clause.start > opening.start + LONGEST_SECTION || (isHeading && CLOSES.test(clause.text)));
    if (!opens && (isOver || isNextChapter)) {
      if (isTender && found.length > 3) break;
      opening = null;
    }
    if (opens) opening ??= clause;
    if (opening) found.push(clause);
  }
  return found;
}

const LICENCE = /[\u4e00-\u9fff]{4}(?:许可证|总承包|专业承包)|建造师|安全生产考核/;
const PAST_WORK = /[担接揽建成]过单[项个]/;
/** Each such condition holds one of these. */
const MAY_STATE = /许可证|[总业]承包|建造师|生产考核|具[有备]|持有|取得|ISO|体系认证|过单|授权/g;

/** Conditions that a notice states outside those headings, as among the papers to bring. */
export function statedApart(sheet: Sheet, clauses: Clause[], eligibility: Clause[]): Clause[] {
  const listed = new Set(eligibility);
  let known = eligibility.map(({ text }) => text).join();
  const places = placesWith(sheet, clauses, MAY_STATE).filter((at) => {
    const clause = clauses[at] as Clause;
    const { text } = clause;
    if (listed.has(clause) || !/[证质过权包师]/.test(text)) return false;
    const licence =
      namesCredential(text) && !/工程总承包|施工许可|规划许可|名称:|项目$/.test(text) && LICENCE.exec(text)?.[0];
    const isCondition =
      (licence && !known.includes(licence)) ||
      (STATED_APART.test(text) && namesCredential(text)) ||
      PAST_WORK.test(text) ||
      (AUTHORISATION.test(text) && /[须需应][^,]{0,30}授权/.test(text));
    const isScored = isCondition && clauses.slice(Math.max(0, at - 2), at + 2).some((near) => SCORES.test(near.text));
    if (isCondition && !isScored && known.length < LONGEST_SECTION * 2) known += text;
    return isCondition && !isScored;
  });
  return places.map((at) => clauses[at] as Clause);
}

const isSpecific = ({ text }: { text: string }): boolean =>
  namesCredential(text) || AUTHORISATION.test(text) || asksTrackRecord(text);

/** A correction quotes single conditions, with no list around them. */
export function correctedConditions(sheet: Sheet, standing: Clause[]): Clause[] {
  if (!changesConditions(sheet.text)) return [];
  const listed = new Set(eligibilityClauses(standing, false));
  return standing.filter((clause) => listed.has(clause) || (isSpecific(clause) && DEMAND.test(clause.text)));
}

/** Whether a correction is about who may bid. Questions and answers quote conditions without changing them. */
export function changesConditions(text: string): boolean {
  return /资[格质](?:要求|条件)|特定资格|业绩要求/.test(text) && !/(?:答|答复|回复)\d{0,2}[:：]/.test(text);
}

/** Every condition for bidding that is not asked of all bidders everywhere, in the notice's own words. */
export function readConditions(sheet: Sheet, clauses: Clause[]): Found<string>[] {
  const found: Found<string>[] = [];
  for (let at = 0; at < clauses.length && found.length < MOST_CONDITIONS * 2; at++) {
    const clause = clauses[at] as Clause;
    if (sheet.matchAt(LEFT_BLANK, clause.end)) continue;
    const options = ALTERNATIVES.test(clause.text) && !/情形|行为/.test(clause.text) ? listAfter(clauses, at) : [];
    const ranges = options.length > 1 ? options.flatMap(demandsIn) : demandsIn(clause);
    const values = ranges.map((range) => ({ start: range.start, end: range.end, value: sheet.written(range) }));
    found.push(...(options.length > 1 ? asAlternatives(values) : values));
    if (options.length > 1) at += options.length;
  }
  return distinctBy(found, ({ value }) => value).slice(0, MOST_CONDITIONS);
}

function listAfter(clauses: Clause[], lead: number): Clause[] {
  const items = clauses.slice(lead + 1, lead + 9);
  const style = styleOf(items[0]?.mark ?? '');
  const end = items.findIndex(({ mark }) => styleOf(mark) !== style);
  return style === '' || style === styleOf(clauses[lead]?.mark ?? '') ? [] : items.slice(0, end < 0 ? undefined : end);
}

function asAlternatives(options: Found<string>[]): Found<string>[] {
  const [first, last] = [options[0], options.at(-1)];
  const value = ONE_OF + options.map((option) => option.value).join('；');
  if (first && last && value.length <= LONGEST_CONDITION) return [{ start: first.start, end: last.end, value }];
  return options.map((option) => ({ ...option, value: ONE_OF + option.value }));
}

/** A clause without the boilerplate at its ends, or nothing if that is all there is. */
function demandsIn(clause: Clause): Range[] {
  if (
    EMPTY.test(clause.text) ||
    SCORES.test(clause.text) ||
    /^□|^\([^()]{0,4}提供[^()]*\)$|无[须需]具|^同类工程界定/.test(clause.text)
  )
    return [];
  const pieces = piecesOf(clause);
  const isOwn = ({ text }: { text: string }): boolean => !BOILERPLATE.test(text.replace(/\([^()]*\)/g, ''));
  if (!pieces.some(isSpecific) && !(DEMAND.test(clause.text) && clause.text.length > 7 && pieces.every(isOwn)))
    return [];
  const says = (piece: { text: string }): boolean =>
    isSpecific(piece) || isOwn(piece) || /^[^,]{0,8}[如若]/.test(piece.text);
  const kept = pieces.slice(pieces.findIndex(says), pieces.findLastIndex(says) + 1);
  const [first] = kept;
  if (first) first.start += LEAD.exec(first.text)?.[0].length ?? 0;
  return joinUpTo(kept, LONGEST_CONDITION - ONE_OF.length - 10).filter(({ start, end }) => end - start > 3);
}

const NO_TRACK_RECORD = anyOf(
  /无[须需]|不[作做]?要求|不需|\/年内|的\/业绩|\/业绩|业绩[^,]{0,8}:(?:无|\/|$)|业绩(?:要求|条件)$|经验要求$/,
  /(?:良好|一定|丰富)的?[^,、]{0,8}(?:业绩|经验)|、业绩[、等和及]|业绩、|[和及]业绩(?:资料|等|要求)|相关(?:工程|项目)业绩及/,
  /业绩(?:的?真实|证明|资料|信息|材料|不|所在|时间|属于|考核|网)|[该此述]业绩|供的业绩[不须应必均为中]|弄虚|予认[可定]|评分|打分/,
);

export function asksTrackRecord(text: string): boolean {
  if (!TRACK_RECORD.test(text)) return false;
  return (
    !NO_TRACK_RECORD.test(text) ||
    (/(?:[担接揽建成]过|[\d一二两三][个项]|万元|具[有备]同类)/.test(text) && !/无[须需]|\/年|予认[可定]/.test(text))
  );
}
