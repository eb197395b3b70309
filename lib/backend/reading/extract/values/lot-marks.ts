import { LOT_MARK, lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Sheet } from '../document/sheet';
import type { Found } from '../finding';

const LOT_MARKS = new RegExp(LOT_MARK, 'g');

export interface LotMark extends Found<string> {
  /** The same for `包1`, `01包` and `第一包`. */
  key: string;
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
