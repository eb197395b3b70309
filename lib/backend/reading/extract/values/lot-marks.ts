import { LOT_MARK, lotKey } from '@/lib/backend/reading/titles/lot-marks';
import type { Range } from '../document/model';
import type { Sheet } from '../document/sheet';
import type { Found } from '../finding';
import { cellText } from './name';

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

/** A bare number under 包号 reads 包1. */
export function lotName(sheet: Sheet, cell: Range | undefined): string | null {
  const text = cellText(sheet, cell, 80);
  return text && /^(?:\d{1,2}|[A-Z]|[一二三四五六七八九十])$/.test(text) ? `包${text}` : text;
}
