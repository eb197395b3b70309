import { columnLetters, type Sheet } from '@/lib/backend/formats/documents/sheets/sheet';
import { excerpt } from './cell-text';
import type { Remark, SourceRow } from './source-row';
import { filledRows, type FilledRow } from './filled-rows';
import { countKnown, findHeader, type Header, type Vocabulary } from './header';
import { isFilled, spansOf, within, type Span } from './side-by-side';

const HEAD_ROWS = 40;
const LONGEST_HEADER = 20;
const TOTAL =
  /^(?:(?:本页|金额)?[合总小共累]\s*计|汇总|(?:grand |sub)?totals?|sum)\s*(?:$|[:：(（\d])|^共\s*\d+\s*[条项个]\S{0,3}$/i;
const NOTE =
  /^(?:#|(?:备?注|说明|声明|(?:数据)?来源|制表人?|(?:导出|打印|制表|生成)(?:时间|日期|人))\s*[:：]|以上|以下空白|第\s*\d+\s*页|(?:notes?|source):|(?:generated|exported|end of)\b)/i;

interface Table {
  /** The sheet's name, and its first column where it stands beside another. */
  name?: string;
  span: Span;
  header: Header;
  /** The last line of its header. */
  above: number;
}

interface Opened {
  sheet: Sheet;
  tables: Table[];
  head: FilledRow[];
  rest: AsyncGenerator<FilledRow>;
}

/** The rows of every table that holds what is wanted, under their headers. Failing any, those of the likeliest one. */
export async function* headedRows(sheets: Sheet[], vocabulary: Vocabulary, remark: Remark): AsyncGenerator<SourceRow> {
  const opened: Opened[] = [];
  try {
    for (const sheet of sheets) opened.push(await openSheet(sheet, vocabulary));
    const shown = opened.flatMap(({ sheet, tables }) => (sheet.hidden ? [] : tables));
    const fitting = shown.filter(({ header }) => vocabulary.suffices(header.names));
    const score = ({ header }: Table): number => countKnown(header.names, vocabulary) * 1000 + header.names.length;
    const taken = fitting.length > 0 ? fitting : shown.toSorted((a, b) => score(b) - score(a)).slice(0, 1);
    for (const { sheet, tables, head, rest } of opened) {
      for (const { name = '', header } of tables.filter((table) => !taken.includes(table))) {
        const key = sheet.hidden
          ? 'sheets.hidden'
          : tables.length > 1
            ? 'sheets.besidePassedOver'
            : 'sheets.passedOver';
        remark({ key, values: { name, headers: excerpt(header.cells.filter(Boolean).join('、')) } });
      }
      const read = tables.filter((table) => taken.includes(table));
      for (const rows of read.length > 0 ? [head, rest] : []) {
        for await (const row of rows) {
          for (const table of read) {
            const source = dataRow(sheet, table, within(row, table.span), vocabulary, remark);
            if (source) yield source;
          }
        }
      }
    }
  } finally {
    for (const { rest } of opened) await rest.return(undefined);
  }
}

async function openSheet(sheet: Sheet, vocabulary: Vocabulary): Promise<Opened> {
  const rest = filledRows(sheet);
  const head: FilledRow[] = [];
  for (let next; head.length < HEAD_ROWS && !(next = await rest.next()).done;) head.push(next.value);
  const tables = spansOf(head, vocabulary).flatMap((span): Table[] => {
    const rows = head.map((row) => within(row, span)).filter(isFilled);
    const header = findHeader(rows, vocabulary);
    const name = span.from > 0 ? [sheet.name, columnLetters(span.from)].filter(Boolean).join('!') : sheet.name;
    return rows.length > header.height ? [{ name, span, header, above: rows[header.height - 1]?.line ?? 0 }] : [];
  });
  return { sheet, tables, head, rest };
}

function dataRow(sheet: Sheet, table: Table, row: FilledRow, vocabulary: Vocabulary, remark: Remark): SourceRow | null {
  const { line, cells } = row;
  const { names, cells: heads } = table.header;
  if (line <= table.above || !isFilled(row)) return null;
  if (heads.length > 0 && heads.every((cell, column) => cell === (cells[column] ?? ''))) return null;
  if (isAnotherHeader(cells, vocabulary)) {
    table.header = findHeader([row], vocabulary);
    return null;
  }
  if (isAside(row, names.length)) {
    remark({ key: 'sheets.aside', values: { line, text: excerpt(cells.find(Boolean)) } });
    return null;
  }
  const values = Object.fromEntries(names.map((name, column) => [name, cells[column] ?? '']));
  const source: SourceRow = { part: table.name, line, values, fromSheet: true };
  for (let column = names.length; column < cells.length; column++) {
    if (!cells[column]) continue;
    values[columnLetters(column)] ??= cells[column] ?? '';
    // An unquoted comma moves every later value under the wrong header.
    if (sheet.delimited)
      source.fault = { key: 'sheets.tooManyCells', values: { cells: cells.length, headers: names.length } };
  }
  if (row.unclosed) source.fault = { key: 'sheets.unclosedQuote' };
  return source;
}

/** A second table under the first may have its columns in another order. */
function isAnotherHeader(cells: string[], vocabulary: Vocabulary): boolean {
  if (cells.some((cell) => cell.length > LONGEST_HEADER || /\d/.test(cell))) return false;
  return countKnown(cells, vocabulary) >= 2 && vocabulary.suffices(cells);
}

/** A row of totals, a footnote, or a heading across the sheet. */
function isAside({ cells, spread }: FilledRow, width: number): boolean {
  const [lead = '', ...others] = cells.filter(Boolean);
  if (TOTAL.test(lead)) return true;
  if (others.length === 0 && width > 2 && spread.filter(Boolean).length >= width) return true;
  return NOTE.test(lead) && others.every((cell) => NOTE.test(cell));
}
