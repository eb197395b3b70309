import type { Cell, Range, Table } from '../document/model';
import type { Sheet } from '../document/sheet';

const MOST_ROWS = 2000;
const WIDEST_ROW = 32;

export interface Place extends Range {
  text: string;
}

/** Every table, inner ones after the table that holds them. */
export function allTables(tables: Table[]): Table[] {
  return tables.flatMap((table) => [table, ...allTables(table.rows.flat().flatMap((cell) => cell.tables))]);
}

/** A table's rows with their spans resolved. A cell that spans several places is the same object in each. */
export function rowsOf(sheet: Sheet, { rows }: Table): Place[][] {
  const matrix: Place[][] = rows.slice(0, MOST_ROWS).map(() => []);
  matrix.forEach((own, top) => {
    let left = 0;
    for (const cell of (rows[top] as Cell[]).slice(0, WIDEST_ROW)) {
      while (own[left]) left++;
      const range = sheet.rangeOf(cell);
      const place = { start: range.start, end: range.end, text: sheet.slice(range).trim() };
      const right = Math.min(left + cell.colspan, WIDEST_ROW);
      for (const row of matrix.slice(top, top + cell.rowspan)) for (let at = left; at < right; at++) row[at] = place;
    }
  });
  return matrix;
}

/** Row by row, the cells under the headings that match. A label beside its value in a form is no heading. */
export function cellsUnder(rows: Place[][], heading: RegExp): { heading: string; cell: Place }[][] {
  const top = rows
    .slice(0, 4)
    .findIndex(
      (row) =>
        new Set(row).size > 1 &&
        row.every(({ text }) => text.length < 25 && !/^[\d.,]+$|:./.test(text)) &&
        row.some(({ text }) => heading.test(text)) &&
        (new Set(row).size > 2 || /^序号|^[标包]/.test(row[0]?.text ?? '')),
    );
  const headings = rows[top] ?? [];
  return rows.slice(top < 0 ? rows.length : top + 1).map((row) =>
    row.flatMap((cell, at) => {
      const above = headings[at];
      const isOwn = cell.text !== '' && cell !== above && cell !== row[at - 1];
      return isOwn && above && heading.test(above.text) ? { heading: above.text, cell } : [];
    }),
  );
}
