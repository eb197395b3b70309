import { looksLikeName } from '../values/name';
import { type Column, columnOf, NAME_COLUMNS } from './columns';
import { type Grid, gridOf, type Heading } from './grid';
import type { Range, Table } from './model';
import type { Sheet } from './sheet';

/** Cells read in one body, after spans are resolved. Later ones are still read as running text. */
export const MOST_CELLS = 50_000;
const WIDEST_ROW = 64;

/** A form's row of labels and values holds these as often as a row of headings does. */
const MINOR_COLUMNS: Column[] = ['other', 'fee', 'party', 'address', 'code', 'count', 'unit', 'flag', 'score', 'prose'];

type Matrix = Range[][];

/** The grids in real tables, whether their headings run along the top or down the side. */
export function gridsOfTables(sheet: Sheet, tables: Table[]): Grid[] {
  const allowance = { cells: MOST_CELLS };
  return withNested(tables).flatMap((table) => {
    const matrix = resolveSpans(sheet, table, allowance);
    return [...gridsAlongTop(sheet, matrix), ...gridsDownSide(sheet, matrix)].sort((a, b) => a.start - b.start);
  });
}

function withNested(tables: Table[]): Table[] {
  return tables.flatMap((table) => [table, ...withNested(table.rows.flat().flatMap((cell) => cell.tables))]);
}

function resolveSpans(sheet: Sheet, { rows }: Table, allowance: { cells: number }): Matrix {
  const matrix: Matrix = [];
  for (const [top, cells] of rows.entries()) {
    let left = 0;
    for (const cell of cells) {
      if (allowance.cells <= 0) return matrix;
      while (matrix[top]?.[left]) left++;
      const right = Math.min(left + cell.colspan, WIDEST_ROW);
      if (left >= right) break;
      const range = sheet.rangeOf(cell);
      for (let row = top; row < Math.min(top + cell.rowspan, rows.length); row++) {
        for (let place = left; place < right; place++) (matrix[row] ??= [])[place] = range;
        allowance.cells -= right - left;
      }
    }
  }
  return matrix;
}

function headingOf(sheet: Sheet, cell: Range | undefined): Heading {
  return { start: cell?.start ?? 0, end: cell?.end ?? 0, column: cell ? columnOf(sheet.slice(cell).trim()) : null };
}

function gridsAlongTop(sheet: Sheet, matrix: Matrix): Grid[] {
  const parts: { headings: Heading[]; rows: Matrix }[] = [];
  for (const row of matrix.filter(Boolean)) {
    const last = parts.at(-1);
    if (!isHeadingRow(sheet, row)) last?.rows.push(row);
    else parts.push({ headings: headingsOf(sheet, row, last?.rows.length === 0 ? last.headings : []), rows: [] });
  }
  return parts.filter(({ rows }) => rows.length > 0).map(({ headings, rows }) => gridOf(headings, rows));
}

/** Under 投标报价, a second row's 含税 and 不含税 are still prices. */
function headingsOf(sheet: Sheet, row: Range[], above: Heading[]): Heading[] {
  return Array.from(row, (cell, place) => {
    const heading = headingOf(sheet, cell);
    return (!heading.column && /^不?含税|^小写|^合计/.test(sheet.slice(heading)) && above[place]) || heading;
  });
}

function isHeadingRow(sheet: Sheet, row: Range[]): boolean {
  const texts = [...new Set(row)].flatMap((cell) => (cell && sheet.slice(cell).trim()) || []);
  if (
    texts.length < 2 ||
    texts.some((text) => /^[\d,.]+(?:万?元)?$/.test(text) || (text.length > 5 && text.endsWith('公司')))
  )
    return false;
  const columns = texts.map(columnOf);
  if (texts.some((text, at) => !columns[at] && /[局院校学府会心]$/.test(text) && looksLikeName(text))) return false;
  // 第一中标候选人 beside 单位名称 labels a block of a form.
  const isRankLabel = columns[0] === 'first' && !texts[1]?.includes('候选');
  return (
    columns.filter(Boolean).length > texts.length * 0.55 &&
    columns.some((column) => column && !MINOR_COLUMNS.includes(column)) &&
    !isRankLabel
  );
}

/** Candidates often stand side by side, a column each. */
function gridsDownSide(sheet: Sheet, matrix: Matrix): Grid[] {
  const rows = matrix.filter(Boolean).map((row) => [...new Set(row)].filter(Boolean));
  const isUnderRanks = (top: number): boolean =>
    !!rows[top - 1]?.slice(1).every((cell) => /^第.{1,2}(?:名|.{0,2}候选人)$/.test(sheet.slice(cell)));
  const tops = rows.flatMap(([first, ...rest], index) => {
    if (
      rest.length < 2 ||
      !headingOf(sheet, first).column ||
      !rest.every(
        (cell) => cell.start === cell.end || /^\/$/.test(sheet.slice(cell)) || looksLikeName(sheet.slice(cell)),
      )
    )
      return [];
    const { column } = headingOf(sheet, first);
    return (column && NAME_COLUMNS.includes(column)) || (column === 'name' && isUnderRanks(index)) ? index : [];
  });
  return tops.map((top, index) => {
    const width = rows[top]?.length ?? 0;
    const lines = rows.slice(isUnderRanks(top) ? top - 1 : top, tops[index + 1]).filter((row) => row.length === width);
    const records = Array.from({ length: width - 1 }, (_, place) => lines.map((line) => line[place + 1]));
    const headings = lines.map((line): Heading => {
      const heading = headingOf(sheet, line[0]);
      return line === rows[top] && heading.column === 'name' ? { ...heading, column: 'candidate' } : heading;
    });
    return gridOf(headings, records);
  });
}
