import { readOldWorkbook } from '@/lib/backend/formats/documents';
import { isMarkup } from '@/lib/backend/formats/documents/kind';
import { delimitedSheet, splitsOf } from '@/lib/backend/formats/documents/sheets/delimited';
import { htmlSheet } from '@/lib/backend/formats/documents/sheets/html-table';
import type { Sheet } from '@/lib/backend/formats/documents/sheets/sheet';
import { readXlsx } from '@/lib/backend/formats/documents/sheets/xlsx';
import { Unreadable } from '@/lib/backend/formats/documents/unreadable';
import type { Content } from '@/lib/backend/formats/uploads/content';
import { textOf, type ImportFile } from '@/lib/backend/formats/uploads/file';
import { countKnown, type Vocabulary } from './header';

const EXCEL_XML = /<(?:\w+:)?Workbook\b[^>]*schemas-microsoft-com:office:spreadsheet/;

export const isExcelXml = (head: string): boolean => EXCEL_XML.test(head);

/** The sheets of a workbook, or the one sheet of a CSV file or a web page. */
export async function openSheets(file: ImportFile, content: Content, vocabulary: Vocabulary): Promise<Sheet[]> {
  if (content.kind === 'xlsx') return readXlsx(content.members);
  if (content.kind === 'workbook' || (content.kind === 'text' && isExcelXml(content.head)))
    return readOldWorkbook(() => file.open());
  if (content.kind !== 'text') throw new Unreadable('unsupported');
  if (isMarkup(content.head)) return [htmlSheet(textOf(file))];
  const known = ({ rows }: { rows: string[][] }): number =>
    Math.max(0, ...rows.map((row) => countKnown(row, vocabulary)));
  const [best] = splitsOf(content.head).sort((a, b) => known(b) - known(a));
  return [delimitedSheet(textOf(file), best?.delimiter ?? ',')];
}
