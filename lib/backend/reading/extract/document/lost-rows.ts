import { LOT_MARK, lotKey } from '@/lib/backend/reading/titles/lot-marks';
import { type Grid, placeOf } from './grid';
import { Break, type Sheet } from './sheet';

const ROW_MARK = new RegExp(`^(?:\\d{1,2}|[A-Z]|${LOT_MARK})$`);
const NEXT_SECTION = /[一二三四五六七八九十]{1,2}、|序号|[合总]计/y;
/** The number counts something, or its lot has failed. */
const NO_ROW_WITH_A_SUM = /[\d.、:)个天日年月名家份]|[^\d。]{0,80}(?:[废流]标|失败|终止|不足|无中标)/y;
const REACH = 300;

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
