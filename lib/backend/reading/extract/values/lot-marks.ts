import { parseChineseNumber } from '@/lib/domain/parse-money';
import type { Sheet } from '../document/sheet';
import type { Found } from '../finding';

const NUMBER = '0?\\d{1,2}(?![\\d.])|[一二三四五六七八九十]{1,3}|[A-Z](?![A-Za-z])|[ⅠⅡⅢⅣⅤⅥ]';
const LOT = '标段|标包|标项|分标|包件|包组|合同包|采购包|子包|分包|品目|包';
const NUMBER_LAST = `(?:${LOT})(?:\\(包\\))?(?:号|序号|编号)?[:(【[]?(${NUMBER})(?![个年家份批项套次、])`;
const NUMBER_FIRST = `(?<![\\dA-Za-z.共分为]|数:)第?(${NUMBER})[#号]?(?:${LOT}|标(?![准的志识]))(?![括含装干]|[一二三四五六七八九十](?!、))`;

/** `采购包1`, `第二标段`, `A包`, `包号:03`. */
export const LOT_MARK = `(?:${NUMBER_LAST}|${NUMBER_FIRST})`;
const LOT_MARKS = new RegExp(LOT_MARK, 'g');

export interface LotMark extends Found<string> {
  /** The same for `包1`, `01包` and `第一包`. */
  key: string;
}

export function lotKey(name: string): string {
  LOT_MARKS.lastIndex = 0;
  const match = LOT_MARKS.exec(name.normalize('NFKC'));
  const number = match?.[1] ?? match?.[2] ?? name;
  return String(Number(number) || parseChineseNumber(number) || number);
}

/** The last lot named in a stretch. */
export function lastLotIn(sheet: Sheet, start: number, end: number): LotMark | null {
  const from = Math.max(start, 0);
  const text = sheet.text.slice(from, end);
  if (!/[包标]/.test(text)) return null;
  let last: RegExpExecArray | null = null;
  LOT_MARKS.lastIndex = 0;
  for (let match = LOT_MARKS.exec(text); match; match = LOT_MARKS.exec(text)) last = match;
  if (!last) return null;
  const range = { start: from + last.index, end: from + last.index + last[0].length };
  return { ...range, value: last[0].replace(/\(包\)|[:(【[]/g, ''), key: lotKey(last[0]) };
}
