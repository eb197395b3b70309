import type { Fen } from '@/lib/domain/money';
import { type MoneyUnit, parseMoney, unitOfLabel } from '@/lib/domain/parse-money';
import { Break, type Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { either } from './patterns';

/** Below 100 yuan or above 1,000 billion, a sum is a slip, a score or a code. */
export const isPlausible = (fen: Fen): boolean => fen >= 10_000 && fen <= 1e14;

/** With no unit anywhere, a smaller number is as likely to be 万元 as yuan. One written to the fen is likelier yuan. */
const LEAST_BARE_SUM = { whole: 1_000_000, toTheFen: 200_000 };

/** A word that may stand between a label and its sum. */
const FILLER = either(
  /均为|,为|[ :为是约计共¥￥?“【[]|人民币|RMB|CNY/,
  /总?金额|总?价|[合总]计|总额|报价|[大小]写/,
  /控制在|每年|本项目|预算内资金|提交|[一二两三四五]年|不?含税|暂[估定]|(?:最高)?不[得能可]?(?:超[过出]|高于|大于)|包干价?|[小低]于(?:等于)?|不足|[<≤]/,
  /\(万?元\)|\([^()\d]{0,20}率[^()\d]{0,20}\):|\((?:最高限价|人民币|[大小]写|不?含[^()]{1,8}|¥|￥)\)/,
  /\((?=[¥￥\d大小]|人民币)/,
);
const LEAD_IN = new RegExp(`${FILLER}{0,8}`, 'y');
const FIGURES =
  /(\d{1,3}(?:,\d{3}(?!\d)){1,4}|\d{1,15})(\.\d{1,10})?(?!\.?\d)\)?(\(?(?:[百千]万|[千万亿])?元\)?|\(?(?:[百千]万|[万亿])\)?)?/y;
const SPLIT_FIGURES = /\d{1,6}(?: \d{1,6}){0,2}(?:\.\d{1,6}(?: \d{1,6})?)?万?元/y;
const WORDS =
  /[零壹贰叁肆伍陆柒捌玖拾一二两三四五六七八九十][零壹贰叁肆伍陆柒捌玖拾佰仟万萬亿一二两三四五六七八九十百千]{0,24}(?:点[零一二三四五六七八九壹贰叁肆伍陆柒捌玖]{1,6}[万亿])?(?:[元圆](?:零?[壹贰叁肆伍陆柒捌玖零][角分]){0,2}|(?<=[拾佰仟])(?=[整(])|(?<=[万亿])(?![\d零壹贰叁肆伍陆柒捌玖一二两三四五六七八九]))[整正]?/y;
const RESTATEMENT = /[,;]?\(?(?:小写\)?|人民币|[:¥￥]|RMB){0,4}(?=\d)/y;
const NOT_A_SUM =
  /[%‰折年月日天个家名条台套项次分倍米㎡号级:、-]|人(?!民币)|平方|公里|标段|包(?![\d一二三四五含括干])|\.[^\d元]/y;
const PER_UNIT =
  /整?(?:\(?人民币\)?)?\(?(?:\/|每)(?![,。;)]|$)(?![2-9二三四五两]年|\d\d个月|[\d.]{1,12}万?元|项|批|[\u4e00-\u9fff()]{4,24}公司)/y;
export const A_YEAR = /整?(?:\(?人民币\)?)?\(?(?:\/|每)[1一]?年/y;
const CURRENCY =
  '(?:(?:[美欧日港澳韩加]|新加坡|新西兰|加拿大|澳门)元|(?:[美港日韩澳]|新?台)币|美金|英镑|泰铢|(?:瑞士)?法郎|(?:瑞典|丹麦|挪威)?克朗|卢[布比]|USD|EUR|JPY|HKD|GBP|CHF|SGD|AUD|CAD|KRW|TWD|[$€£])';
const FOREIGN = new RegExp(`[ (]{0,2}${CURRENCY}`, 'y');
const IN_YUAN = /[^\d。;]{0,6}(?:[折约]合|折算[为成]?)(?=人民币)|[^\d。;]{1,8}(?=[\d.]+万?元人民币)/y;
const IN_FOREIGN = new RegExp(`${CURRENCY}|外币`);
const STATED_CURRENCY = new RegExp(`(?:币种|货币(?:单位)?):?${CURRENCY}`);
/** A bound on other purchases. A ceiling may itself be put as `4万元以下`. */
const THRESHOLD = /\)?(?:\(含[^()]{0,8}\))?[及或]?以(?:上|[下内](?:\(含[^()]{0,8}\))?[的按部时])/y;
/** What follows the larger unit in `1亿2000万元`, `26万5千元` and `86420元5角6分`. */
const REMAINDER = /(?<=亿)\d{1,4}(?:\.\d{1,4})?千?万元?|(?<=万)(?:\d{1,4}(?:\.\d\d?)?元|(?:\d[千百十]){1,3}元?)/y;
const SMALL_CHANGE = /(?<=元)(?:(\d)角(?:(\d)分)?|[零0](\d)分)/y;
const RANGE = /[-~—至到]\d[\d,.]{0,14}万?元/y;
const UNIT_AFTER = /[\d,.]{1,20}[,;(]?(?:金额)?单位:(万?元)/y;
const UP_TO_TOTAL =
  /[^。:]{1,16}?[,;(](?:服务期)?(?:[\d一二两三四五]年,?)?(?:合计|总计|共计?|总价|总金额)|\/.{1,3}\((?=[\d.]+万元\))/y;
const RATE = /[^,;。\d]{0,14}\d{1,3}(?:\.\d{1,4})?(?:\(?%\)?|‰|折)/y;

export interface Sum extends Found<Fen> {
  /** A price for each year, person or piece. */
  isPerUnit: boolean;
  /** Whether it is written with its unit, and not as a bare number. */
  hasUnit: boolean;
}

/** The sum that starts at a place. A bare number takes the unit that its label names, or else is yuan. */
export function sumAt(sheet: Sheet, at: number, label = '', limit = Infinity): Sum | null {
  const leadIn = sheet.matchAt(LEAD_IN, at)?.[0] ?? '';
  const start = at + leadIn.length;
  const unit =
    unitOfLabel(label) ??
    unitOfLabel(leadIn) ??
    unitOfLabel(sheet.matchAt(UNIT_AFTER, start)?.[0] ?? '') ??
    (/[¥￥]/.test(leadIn) ? 1 : null);
  const sum = figuresAt(sheet, start, unit, limit) ?? wordsAt(sheet, start);
  if (!sum || sheet.matchAt(THRESHOLD, sum.end) || sheet.matchAt(RANGE, sum.end)) return null;
  const hasUnit = /[元圆万亿整正分角)]$/.test(sheet.slice(sum));
  const around = sheet.text.slice(Math.max(0, at - 40), sum.end + 20);
  const isSaidForeign = !/[¥￥]|人民币/.test(leadIn) && (IN_FOREIGN.test(label) || STATED_CURRENCY.test(around));
  if (isSaidForeign || sheet.matchAt(FOREIGN, sum.end)) {
    const words = sheet.matchAt(IN_YUAN, sum.end)?.[0];
    return words ? sumAt(sheet, sum.end + words.length) : null;
  }
  const isPerUnit = sheet.breakBefore(sum.end) < Break.cell && sheet.matchAt(PER_UNIT, sum.end) !== null;
  return {
    value: sum.value,
    start: sum.start,
    end: sum.end,
    hasUnit,
    isPerUnit: isPerUnit || leadIn.includes('每年') || /(?<!\/)单价(?!\/)|元\/[^%费折下优]/.test(label),
  };
}

/** Like `sumAt`, but a price for each year or piece gives way to the total after it: `40万元/年，三年合计120万元`. */
export function totalAt(sheet: Sheet, at: number, label: string): Sum | null {
  const sum = sumAt(sheet, at, label);
  const words = sum?.isPerUnit && sheet.matchAt(UP_TO_TOTAL, sum.end);
  const total = words && sumAt(sheet, sum.end + words[0].length);
  return total && !total.isPerUnit && /[元万]/.test(sheet.slice(total)) ? total : sum;
}

function figuresAt(sheet: Sheet, start: number, unit: MoneyUnit | null, limit: number): Found<Fen> | null {
  const split = sheet.matchAt(SPLIT_FIGURES, start)?.[0];
  if (
    split?.includes(' ') &&
    split.length <= Math.min(14, limit - start) &&
    sheet.nextBreak(start, Break.cell, start + split.length) >= start + split.length
  ) {
    const joined = parseMoney(split.replaceAll(' ', ''));
    return joined && { value: joined.fen, start, end: start + split.length };
  }
  const match = sheet.matchAt(FIGURES, start);
  if (!match) return null;
  const [whole, integer = '', fraction = '', after] = match;
  // The next cell may only begin like a unit: 万兆.
  const isNextCell = after === '万' && start + whole.length > limit && !sheet.breakBefore(start + whole.length);
  const [written, end] = isNextCell ? [undefined, start + whole.length - 1] : [after, start + whole.length];
  if (!written && !sheet.breakBefore(end) && sheet.matchAt(NOT_A_SUM, end)) return null;
  // A bare number that runs over a break has swallowed the next clause's number.
  const cut = written ? end : sheet.nextBreak(start, Break.line, end);
  const figures = cut < end ? sheet.text.slice(start, cut) : integer + fraction + (written?.replace(/[()]/g, '') ?? '');
  const sum = parseMoney(figures.replace(/[,.]$/, ''), unit ?? 1);
  const rest = sum && /^[万亿]$/.test(written ?? '') && !sheet.breakBefore(end) && sheet.matchAt(REMAINDER, end)?.[0];
  if (rest) return { value: sum.fen + remainderOf(rest), start, end: end + rest.length };
  // 3万5 is said for 35,000 and written for 30,005.
  if (written === '万' && !sheet.breakBefore(end) && sheet.matchAt(/\d(?![\d.、)包标])/y, end)) return null;
  const [change, jiao = 0, fen = 0, loneFen = 0] = sheet.matchAt(SMALL_CHANGE, end) ?? [];
  if (sum && change) return { value: sum.fen + +jiao * 10 + +fen + +loneFen, start, end: end + change.length };
  const least = fraction.length === 3 ? LEAST_BARE_SUM.toTheFen : LEAST_BARE_SUM.whole;
  const isUnsure = sum && !sum.unitGiven && unit === null && sum.fen > 0 && sum.fen < least;
  return sum && !isUnsure ? { value: sum.fen, start, end: cut } : null;
}

function remainderOf(rest: string): Fen {
  const inWords = rest.replace(/\d(?=[千百十])/g, (digit) => '零一二三四五六七八九'.charAt(+digit));
  return parseMoney(inWords.replace(/(?<=[千百十])$/, '元'))?.fen ?? 0;
}

function wordsAt(sheet: Sheet, start: number): Found<Fen> | null {
  const words = sheet.matchAt(WORDS, start)?.[0];
  const sum = words && parseMoney(words.replace(/(?<=[拾佰仟])整?$/, '元'));
  if (!sum) return null;
  const end = start + words.length;
  const again = sheet.matchAt(RESTATEMENT, end)?.[0];
  const figures = again ? figuresAt(sheet, end + again.length, 1, Infinity) : null;
  return { value: sum.fen, start, end: figures?.value === sum.fen ? figures.end : end };
}

const PART =
  /[,;、。]?(?:\(?\d[.、)])?[\u4e00-\u9fff、]{1,14}?(?:费用?|报价|部分)(?:投标)?(?:总?报价)?[:为]{0,2}(?=\d)/y;

/** A price stated only as its parts: `设计费60万元；建安费2100万元`. */
export function sumOfPartsAt(sheet: Sheet, start: number, limit: number): Sum | null {
  const parts: Fen[] = [];
  let end = start;
  for (let part = sheet.matchAt(PART, end); part && end < limit; part = sheet.matchAt(PART, end)) {
    const sum = sumAt(sheet, end + part[0].length);
    if (!sum || sum.isPerUnit || /其中|总|合计|暂[列估]/.test(part[0])) return null;
    parts.push(sum.value);
    end = sum.end + (sheet.matchAt(/\([^()]{1,60}\)/y, sum.end)?.[0].length ?? 0);
  }
  const isAll = !/\d/.test(sheet.text.slice(end, Math.max(end, limit)));
  return parts.length > 1 && isAll
    ? { value: parts.reduce((a, b) => a + b), start, end, isPerUnit: false, hasUnit: true }
    : null;
}

/** A discount, rate or unit price, as written. */
export function rateAt(sheet: Sheet, at: number, label = ''): Found<string> | null {
  const sum = sumAt(sheet, at, label);
  const perUnit = sum?.isPerUnit && sheet.matchAt(/[^,;。]{0,10}/y, sum.end);
  const bare =
    /率|折扣|%\)/.test(label) && !label.includes('元') && sheet.matchAt(/\d{1,3}(?:\.\d{1,4})?(?![\d%.])/y, at);
  const end = perUnit
    ? sheet.nextBreak(sum.end, Break.blank, sum.end + perUnit[0].length)
    : at + ((sheet.matchAt(RATE, at) ?? (bare || null))?.[0].length ?? 0);
  if (end === at || sheet.nextBreak(at, Break.cell, end) < end) return null;
  const name = /下浮率?|折扣率?|优惠率|费率/.exec(label)?.[0] ?? '';
  const text = sheet.written({ start: at, end });
  return { value: (/^\d/.test(text) ? name : '') + text + (bare && label.includes('%') ? '%' : ''), start: at, end };
}
