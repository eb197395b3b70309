import { LOT_MARK, lotKey } from '@/lib/backend/reading/titles/lot-marks';
import { type Column, NAME_COLUMNS, SUM_COLUMNS } from './columns';
import { type Grid, placeOf } from './grid';
import type { Range } from './model';
import { Break, type Sheet } from './sheet';

const ROW_MARK = new RegExp(`^(?:\\d{1,2}|[A-Z]|${LOT_MARK})$`);
const NEXT_SECTION = /[一二三四五六七八九十]{1,2}、|序号|[合总]计/y;
/** The number counts something, or its lot has failed. */
const NO_ROW_WITH_A_SUM = /[\d.、:)个天日年月名家份]|[^\d。]{0,80}(?:[废流]标|失败|终止|不足|无中标)/y;
const REACH = 300;
const SUM_CELL = /^(?!(?:\d|20\d\d)$)[¥￥?]?\d[\d,.]*(?:万?元|万)?$/;
const OF_WORDS: (Column | null)[] = ['name', 'address', 'prose', 'need', ...NAME_COLUMNS];
/** A heading, a label, a total or a sentence. */
const END_OF_TABLE = /^\(?[一二三四五六七八九十\d]{1,2}[、)]|^\d{1,2}\.\D|序号|[合总小]计|^(?!备?注:).*[:。]/;

/** The place of a row in its table, by its serial number or lot. */
function numberOf(cell: string): number | null {
  if (!ROW_MARK.test(cell)) return null;
  const key = lotKey(cell);
  return /^[A-Z]$/.test(key) ? parseInt(key, 36) - 9 : Number(key);
}

/** Whether the number of a flattened table's next row stands, as a cell would, in the text below its last. */
export function hasLostRow(sheet: Sheet, grid: Grid, limit: number): boolean {
  const place = placeOf(grid, 'serial', 'lot');
  const cell = grid.rows.findLast((row) => row[place])?.[place];
  const last = cell && numberOf(sheet.slice(cell).trim());
  if (!last) return false;
  for (let start = grid.end; start < Math.min(limit, grid.end + REACH);) {
    if (sheet.text[start] === ' ') start++;
    const end = sheet.nextBreak(start, Break.blank);
    const number = numberOf(sheet.slice({ start, end }));
    if (number === 1 || sheet.matchAt(NEXT_SECTION, start)) return false;
    if (number === last + 1) return !sheet.matchAt(NO_ROW_WITH_A_SUM, end);
    start = end;
  }
  return false;
}

/**
 * Whether a sum that stands alone, as a cell would, has found no column of sums: it has run into a cell of words,
 * or lies just below the last row. Rows without numbers show in no other way that one of them is lost.
 */
export function hasLostSum(sheet: Sheet, grid: Grid, limit: number): boolean {
  const place = placeOf(grid, ...SUM_COLUMNS);
  const cells = grid.rows.flatMap((row) => row[place] ?? []).filter((cell) => /[\d元]/.test(sheet.slice(cell)));
  if (!cells[0] || placeOf(grid, 'rank', 'score') >= 0) return false;
  const strength = Math.min(sheet.breakBefore(cells[0].start) || Break.line, Break.line);
  const inWords = [...grid.looseRows].flatMap((row) =>
    row.flatMap((cell, at) =>
      cell && OF_WORDS.includes(grid.headings[at]?.column ?? null) ? piecesIn(sheet, cell, strength) : [],
    ),
  );
  const below = piecesIn(sheet, { start: grid.end, end: Math.min(limit, grid.end + REACH) }, strength);
  const end = below.findIndex((text) => END_OF_TABLE.test(text));
  const strays = [...inWords.filter((text) => /万|元|\d{4}/.test(text)), ...below.slice(0, end < 0 ? undefined : end)]
    .filter((text) => SUM_CELL.test(text))
    .map(signOf);
  const own = cells.map((cell) => signOf(sheet.slice(cell).trim()));
  // Beside unit prices, one sum may span many rows. There a stray tells only if it is more like a sum than those read.
  return placeOf(grid, 'unitPrice') >= 0
    ? own.every((sign) => !sign) && strays.some(Boolean)
    : strays.some((sign) => own.includes(sign));
}

/** What shows a figure to be money. */
const signOf = (sum: string): string => /万?元|万|^[¥￥?]|[壹贰叁肆伍陆柒捌玖]/.exec(sum)?.[0] ?? '';

function piecesIn(sheet: Sheet, { start, end }: Range, strength: number): string[] {
  const pieces: string[] = [];
  for (let at = start; at < end;) {
    const next = sheet.nextBreak(at, strength, end);
    pieces.push(sheet.text.slice(at, next).trim());
    at = Math.max(next, at + 1);
  }
  return pieces.filter(Boolean);
}
