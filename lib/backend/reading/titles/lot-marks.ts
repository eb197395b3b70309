import { parseChineseNumber } from '@/lib/domain/parse-money';

const NUMBER = '0?\\d{1,2}(?![\\d.])|[一二三四五六七八九十]{1,3}|(?:I{2,3}|[A-Z])(?![A-Za-z])|[ⅠⅡⅢⅣⅤⅥ]';
const LOT = '标段|标包|标项|分标|包件|包组|合同包|采购包|子包|分包|品目|包';
const NUMBER_LAST = `(?:${LOT})(?:\\(包\\))?(?:号|序号|编号)?[:(【[]?(${NUMBER})(?![个年家份批项套次、])`;
const NUMBER_FIRST = `(?<![\\dA-Za-z.共为]|(?<!\\d)分|数:)第?(${NUMBER})[#号]?(?:${LOT}|标(?![准的志识]))(?![括含装干]|[一二三四五六七八九十](?!、))`;

/** `采购包1`, `第二标段`, `A包`, `包号:03`. */
export const LOT_MARK = `(?:${NUMBER_LAST}|${NUMBER_FIRST})`;
const ROMAN = 'ⅠⅡⅢⅣⅤⅥ';
const FIRST_MARK = new RegExp(LOT_MARK);

/** The same for `包1`, `01包` and `第一包`. */
export function lotKey(name: string): string {
  const match = FIRST_MARK.exec(
    name.replace(/[Ⅰ-Ⅵ]/, (numeral) => String(ROMAN.indexOf(numeral) + 1)).normalize('NFKC'),
  );
  const number = match?.[1] ?? match?.[2] ?? name;
  return String(Number(number) || parseChineseNumber(number) || number);
}
