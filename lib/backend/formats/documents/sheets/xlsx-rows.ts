import { checkLength } from '../limits';
import { Unreadable } from '../unreadable';
import { streamXml, type Attributes } from '../xml';
import type { ZipMember } from '../zip';
import { numberWriter } from './numbers';
import { MOST_COLUMNS, type Merge, type SheetRow } from './sheet';
import type { StringTable } from './string-table';

export interface Lookups {
  strings: StringTable;
  /** By cell style. */
  writers: ((value: number) => string)[];
}

const MERGE = /mergeCell\s+ref=["']([A-Z]+)(\d+):([A-Z]+)(\d+)["']/g;
const LONGEST_MERGE_TAG = 64;
const MOST_MERGES = 500_000;
const unformatted = numberWriter('', false);

/** XML cannot hold control characters, so Excel writes them as `_x000D_`. */
export function unescapeCell(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

export async function* readSheetRows(part: ZipMember, lookups: Lookups): AsyncGenerator<SheetRow> {
  const merges = await readMerges(part);
  const ready: SheetRow[] = [];
  let row: SheetRow = { line: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let value = '';
  let inValue = false;
  /** Of the rows that are held. Many cells can name one long string. */
  let characters = 0;
  const pieces = streamXml(part, {
    open(tag, attributes) {
      inValue = tag === 'v' || tag === 't';
      if (tag === 'c') [cell, value, column] = [attributes, '', attributes.r ? columnOf(attributes.r) : column + 1];
      if (tag !== 'row') return;
      const line = Number(attributes.r) || row.line + 1;
      [row, column] = [{ line, cells: [], merges: merges.get(line) }, -1];
    },
    text: (run) => checkLength((value += inValue ? run : '').length),
    close(tag) {
      inValue = false;
      if (tag === 'row') ready.push(row);
      if (tag !== 'c' || value === '' || column < 0 || column >= MOST_COLUMNS) return;
      while (row.cells.length < column) row.cells.push('');
      checkLength((characters += (row.cells[column] = cellText(value, cell, lookups)).length));
    },
  });
  try {
    while (!(await pieces.next()).done) {
      if (ready.length > 0) characters = 0;
      yield* ready.splice(0);
    }
  } finally {
    await pieces.return(undefined);
  }
}

function cellText(value: string, { t: type = 'n', s: style }: Attributes, { strings, writers }: Lookups): string {
  if (type === 's') return strings.at(Number(value));
  if (type === 'e') return '';
  // Programs write project numbers as numbers with more digits than a float holds.
  if (type !== 'n' || /^\d{16,}$/.test(value) || Number.isNaN(Number(value))) return unescapeCell(value);
  return (writers[Number(style ?? 0)] ?? unformatted)(Number(value));
}

/** Merged ranges are listed after the last row, so a quick first pass looks only for them. */
async function readMerges(part: ZipMember): Promise<Map<number, Merge[]>> {
  const merges = new Map<number, Merge[]>();
  let [rest, count] = ['', 0];
  for await (const piece of part.open()) {
    const text = rest + piece.toString('latin1');
    let end = 0;
    for (const { 0: tag, 1: left = '', 2: top, 3: right = '', 4: bottom, index } of text.matchAll(MERGE)) {
      const [line, column] = [Number(top), columnOf(left)];
      if (++count > MOST_MERGES) throw new Unreadable('tooHeavy');
      const inRow = merges.get(line) ?? [];
      if (inRow.length < MOST_COLUMNS)
        inRow.push({ column, rows: Number(bottom) - line + 1, columns: columnOf(right) - column + 1 });
      merges.set(line, inRow);
      end = index + tag.length;
    }
    rest = text.slice(Math.max(end, text.length - LONGEST_MERGE_TAG));
  }
  return merges;
}

/** `C7` is column 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}
