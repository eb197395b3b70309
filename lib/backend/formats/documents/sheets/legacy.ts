import { read, type CellObject, type WorkSheet } from '@e965/xlsx';
import { kindOf } from '../kind';
import { checkSize, DOCUMENT_LIMITS } from '../limits';
import { Unreadable } from '../unreadable';
import { openZip, seekableOf } from '../zip';
import { builtInFormat, numberWriter } from './numbers';
import { MOST_COLUMNS, type Merge, type Sheet, type SheetRow } from './sheet';

/** Reads xls, and the rarer xlsb, ods and Excel 2003 XML. These cannot be streamed. */
export async function readLegacyWorkbook(bytes: Buffer): Promise<(Sheet & { rows: SheetRow[] })[]> {
  const allowance = { megabytes: DOCUMENT_LIMITS.unpacked, used: 0 };
  if (kindOf(bytes) === 'zip') await openZip(seekableOf(bytes), allowance);
  checkSize(Math.max(bytes.length, allowance.used), DOCUMENT_LIMITS.oldWorkbook, 'oldWorkbook');
  try {
    const book = read(bytes, { dense: true, cellNF: true, cellText: false, cellFormula: false, cellHTML: false });
    const from1904 = Boolean(book.Workbook?.WBProps?.date1904);
    return book.SheetNames.map((name, index) => ({
      name,
      hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      rows: rowsOf(book.Sheets[name] ?? {}, from1904),
    }));
  } catch (error) {
    throw new Unreadable(/password|encrypt/i.test(String(error)) ? 'locked' : 'damaged');
  }
}

function rowsOf(sheet: WorkSheet, from1904: boolean): SheetRow[] {
  const merges = new Map<number, Merge[]>();
  for (const { s: from, e: to } of sheet['!merges'] ?? []) {
    const merge = { column: from.c, rows: to.r - from.r + 1, columns: to.c - from.c + 1 };
    merges.set(from.r, [...(merges.get(from.r) ?? []), merge]);
  }
  const textOf = (cell: CellObject | undefined): string => {
    if (cell?.t !== 'n') return cell?.t === 'e' ? '' : String(cell?.v ?? '');
    const format = typeof cell.z === 'number' ? builtInFormat(cell.z) : (cell.z ?? '');
    return numberWriter(format, from1904)(Number(cell.v));
  };
  const rows = (sheet['!data'] ?? []) as (CellObject | undefined)[][];
  return rows.flatMap((cells, index) => ({
    line: index + 1,
    cells: Array.from(cells.slice(0, MOST_COLUMNS), textOf),
    merges: merges.get(index),
  }));
}
