import { columnLetters, type Sheet } from '@/lib/backend/formats/documents/sheets/sheet';
import { excerpt } from './cell-text';
import type { Remark, SourceRow } from './source-row';
import { filledRows, type FilledRow } from './filled-rows';
import { countKnown, findHeader, type Header, type Vocabulary } from './header';

const HEAD_ROWS = 40;
const TOTAL =
  /^(?:(?:本页|金额)?[合总小共累]\s*计|汇总|(?:grand |sub)?totals?|sum)\s*(?:$|[:：(（\d])|^共\s*\d+\s*[条项个]\S{0,3}$/i;
const NOTE =
  /^(?:#|(?:备?注|说明|声明|(?:数据)?来源|制表人?|(?:导出|打印|制表|生成)(?:时间|日期|人))\s*[:：]|以上|以下空白|第\s*\d+\s*页|(?:notes?|source):|(?:generated|exported|end of)\b)/i;

interface Opened {
  sheet: Sheet;
  header: Header;
  first: FilledRow[];
  rest: AsyncGenerator<FilledRow>;
}

/** The rows of every sheet that holds what is wanted, under their headers. Failing any, those of the likeliest one. */
export async function* headedRows(sheets: Sheet[], vocabulary: Vocabulary, remark: Remark): AsyncGenerator<SourceRow> {
  const opened: Opened[] = [];
  try {
    for (const sheet of sheets) opened.push(await openSheet(sheet, vocabulary));
    const filled = opened.filter(({ first }) => first.length > 0);
    const shown = filled.filter(({ sheet }) => !sheet.hidden);
    const fitting = shown.filter(({ header }) => vocabulary.suffices(header.names));
    const score = ({ header }: Opened): number => countKnown(header.names, vocabulary) * 1000 + header.names.length;
    const taken = fitting.length > 0 ? fitting : shown.toSorted((a, b) => score(b) - score(a)).slice(0, 1);
    for (const each of filled) {
      const { name = '', hidden } = each.sheet;
      if (taken.includes(each)) yield* dataRows(each, remark);
      else remark({ key: hidden ? 'sheets.hidden' : 'sheets.passedOver', values: { name } });
    }
  } finally {
    for (const { rest } of opened) await rest.return(undefined);
  }
}

async function openSheet(sheet: Sheet, vocabulary: Vocabulary): Promise<Opened> {
  const rest = filledRows(sheet);
  const head: FilledRow[] = [];
  for (let next; head.length < HEAD_ROWS && !(next = await rest.next()).done;) head.push(next.value);
  const header = findHeader(head, vocabulary);
  return { sheet, header, first: head.slice(header.height), rest };
}

async function* dataRows({ sheet, header, first, rest }: Opened, remark: Remark): AsyncGenerator<SourceRow> {
  const { names } = header;
  for (const rows of [first, rest]) {
    for await (const row of rows) {
      const { line, cells } = row;
      if (header.cells.every((cell, column) => cell === (cells[column] ?? ''))) continue;
      if (isAside(row, names.length)) {
        remark({ key: 'sheets.aside', values: { line, text: excerpt(cells.find(Boolean)) } });
        continue;
      }
      const values = Object.fromEntries(names.map((name, column) => [name, cells[column] ?? '']));
      const source: SourceRow = { part: sheet.name, line, values, fromSheet: true };
      for (let column = names.length; column < cells.length; column++) {
        if (!cells[column]) continue;
        values[columnLetters(column)] ??= cells[column] ?? '';
        // An unquoted comma moves every later value under the wrong header.
        if (sheet.delimited)
          source.fault = { key: 'sheets.tooManyCells', values: { cells: cells.length, headers: names.length } };
      }
      if (row.unclosed) source.fault = { key: 'sheets.unclosedQuote' };
      yield source;
    }
  }
}

/** A row of totals, a footnote, or a heading across the sheet. */
function isAside({ cells, spread }: FilledRow, width: number): boolean {
  const [lead = '', ...others] = cells.filter(Boolean);
  if (TOTAL.test(lead)) return true;
  if (others.length === 0 && width > 2 && spread.filter(Boolean).length >= width) return true;
  return NOTE.test(lead) && others.every((cell) => NOTE.test(cell));
}
