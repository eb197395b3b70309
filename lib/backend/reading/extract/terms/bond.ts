import type { Fen } from '@/lib/domain/money';
import { rangeOfMatch, type Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { anchored, either } from '../values/patterns';
import { isPlausible, sumAt } from '../values/sum';
import { introducesOldValue, replacementAt } from '../values/superseded';
import { cellsUnder, type Place } from './columns';

export const BOND = '(?<!履约|质量|工资|质保|诚信|廉政|安全|风险|民工|图纸|低价)(?:保证金|(?<=投标)担保金?)';

const NUMBER = '(?:\\d{1,2}(?:\\.\\d{1,2}){1,2}(?![\\d.]*[万元])[、.]?|\\(?\\d{1,2}[、.)](?!\\d))';
const MOST_LOTS = 50;
const LABEL = anchored(new RegExp(BOND, 'g'), /保证金|担保/g, 0);
const NUMERAL = '(?:\\d{1,2}(?![\\d.,]*[万元])|[A-Z一二三四五六七八九十ⅠⅡⅢⅣⅤ]{1,3}(?![万千百]))';
const LOT = `(?:第?(?:[\\dA-Z一二三四五六七八九十ⅠⅡⅢⅣⅤ]{1,3}[、-]?){1,4}(?:标[段包项]?|分?包)|(?:标段|标项|标包|品目|[子分]包|合同包|采购包|包[件组]?)${NUMERAL})`;
/** What may stand between the word and its sum. */
const FILLER = either(
  new RegExp(`${LOT}|${NUMBER}|(?:投标|响应|磋商|谈判)?保证金`),
  /[金数]?额度?|[缴交]纳(?:账户)?|[递提]交|要求|本项目|本次|不[少低]于|人民币?(?!币)/,
  /[按分]标段|[每各]个?(?:标段|标项|子?包|家)|按?(?:投标人|(?:投标)?供应商)|投标时|分别/,
  /\((?![¥￥\d]|人民币[¥￥\d壹贰叁肆伍陆柒捌玖])[^()]{0,20}\)|[:,、的为均须需应由]|现?(?:更正|变更|调整|修改)/,
);
const TO_SUM = new RegExp(`${FILLER}{0,16}`, 'y');
const TO_NEXT_LOT = new RegExp(`[整正]?(?:人民币)?(?:\\([^()]{0,30}\\))?[;,、。]? ?(?=${LOT})`, 'y');
const SUM_FIRST = new RegExp(
  `(?:[缴交]纳|提交|递交|提供)(?=(?:人民币)?[^,;。]{2,14}元整?(?:人民币)?(?:\\([^()]{0,16}\\))?的?(?:作为)?(?:投标|磋商|谈判|询价|响应)保证金)`,
  'g',
);
const KIND = '(?:投标|磋商|谈判|询价|询比|比选|响应|应答|报价|参选|[()]){0,5}';
const NONE = anchored(
  new RegExp(
    `(?:不再?(?:收取?|设置?|要求|需要?|[缴交]纳)|无[需须]|免[收交缴予]取?)(?:[缴交]纳|提交|递交|提供|收取)?${KIND}保证金(?!的)` +
      `|${BOND}\\((?:本项目)?不适用|${BOND}(?:的?金额)?(?:\\([^()]{0,8}\\))?:?${NUMBER}?(?:金额:)?(?:本项目|本次\\S{2})?[☑■√]?(?:无(?![效息法故])|不(?:收取?|需要?|要求|设|适用|提供|[缴交]纳|作要求)|免[收交缴]|(?:人民币)?[零0](?:\\.0+)?(?![\\d.])元?)`,
    'g',
  ),
  /保证金|担保/g,
  24,
);
const CONDITIONAL = /(?:[□☐○]|可以?|的,?|企业|供应商|是否)(?:本项目)?$/;

/** The bid bond: the smallest where lots differ, and 0 where it says that none is asked. */
export function readBond(sheet: Sheet, tables: Place[][][]): Found<Fen> | null {
  if (!/保证金|投标担保/.test(sheet.text)) return null;
  const inColumns = tables
    .flatMap((rows) => cellsUnder(rows, /^(?:投标|磋商|谈判|响应|询价)?保证金(?:金额)?(?:\(.{1,8}\))?$/).flat())
    .flatMap(({ heading, cell }) => sumAt(sheet, cell.start, heading, cell.end) ?? []);
  const sums = [
    ...inColumns,
    ...sheet.matches(LABEL).flatMap((label) => sumsAfter(sheet, label)),
    ...sheet.matches(SUM_FIRST).flatMap((verb) => sumAt(sheet, verb.index + verb[0].length) ?? []),
  ].filter(({ value }) => isPlausible(value));
  const [least] = sums.sort((a, b) => a.value - b.value);
  if (least) return least;
  const none = sheet.matches(NONE).find(({ index }) => !CONDITIONAL.test(sheet.before(index, 8)));
  return none ? { value: 0, ...rangeOfMatch(none) } : null;
}

function sumsAfter(sheet: Sheet, label: RegExpExecArray): Found<Fen>[] {
  if (/(?:不超过|最高|上限|扣除|没收)\S{0,2}$/.test(sheet.before(label.index, 8))) return [];
  const sums: Found<Fen>[] = [];
  for (let at = label.index + label[0].length; sums.length < MOST_LOTS;) {
    const filler = sheet.matchAt(TO_SUM, at)?.[0] ?? '';
    const sum = sumAt(sheet, at + filler.length, filler);
    if (!sum || !(/[元万圆¥￥]/.test(sheet.text.slice(at, sum.end)) || /(?:^|额):$/.test(filler))) break;
    const replaced = replacementAt(sheet, sum);
    const standing =
      replaced === null ? !introducesOldValue(sheet.before(sum.start, 60)) && sum : sumAt(sheet, replaced);
    if (standing) sums.push({ value: standing.value, start: label.index, end: standing.end });
    const gap = sheet.matchAt(TO_NEXT_LOT, sum.end);
    if (!gap) break;
    at = sum.end + gap[0].length;
  }
  return sums;
}
