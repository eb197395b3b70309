import type { Heading, Row } from './grid';
import type { Range } from './model';
import { Break, type Sheet } from './sheet';

/**
 * The rows of a table that kept its tabs, as one copied from a browser does. A cell may run over several lines,
 * so a row is as many tabs as the headings have, and starts on the line of its first. Null if the tabs do not add up.
 */
export function tabbedRows(sheet: Sheet, headings: Heading[], lines: Range[]): Row[] | null {
  const isTabbed = ({ start }: Range): boolean => sheet.breakBefore(start) === Break.cell;
  if (!headings.slice(1).every(isTabbed)) return null;
  const rows: Range[][] = [];
  for (const [index, line] of lines.entries()) {
    const [row, next] = [rows.at(-1), lines[index + 1]];
    const isFull = !row || row.length === headings.length;
    const last = row?.at(-1);
    if (isTabbed(line)) {
      if (isFull) return null;
      row.push({ ...line });
    } else if (isFull && next && isTabbed(next)) rows.push([{ ...line }]);
    else if (!isFull && last) last.end = line.end;
  }
  return rows.length > 0 && rows.every(({ length }) => length === headings.length) ? rows : null;
}
