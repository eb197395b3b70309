import { download } from '@/lib/backend/platform/http/download';
import { writeCsv } from './csv';
import type { SheetSpec } from './types';
import { writeXlsx } from './xlsx';
import { XLSX_TYPE } from './xlsx-parts';

export type { SheetColumn, SheetSpec } from './types';
export { writeCsv, writeXlsx, XLSX_TYPE };

export const CSV_TYPE = 'text/csv; charset=utf-8';

export type SheetFormat = 'xlsx' | 'csv';

/** The reply of a call that exports one sheet. The file is named after the sheet. */
export function sheetDownload<Row>(sheet: SheetSpec<Row>, format: SheetFormat = 'xlsx'): Response {
  const name = `${sheet.name}.${format}`;
  return format === 'csv'
    ? download({ name, type: CSV_TYPE, content: writeCsv(sheet) })
    : download({ name, type: XLSX_TYPE, content: writeXlsx(sheet) });
}
