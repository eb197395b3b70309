import { checkLength } from '../limits';
import { escapeText, tableOf, type MarkupCell } from '../markup';

export const MOST_COLUMNS = 512;

/** A merged range, given with the row of its top left cell. */
export interface Merge {
  column: number;
  rows: number;
  columns: number;
}

export interface SheetRow {
  /** The row's number as its program shows it. */
  line: number;
  /** Text as it is; numbers with all their digits; dates as `YYYY-MM-DD HH:mm`. */
  cells: string[];
  merges?: Merge[];
  /** It opens a quote that is never closed, so the rest of the file is lost in it. */
  unclosed?: boolean;
}

export interface Sheet {
  name?: string;
  hidden?: boolean;
  /** Its cells are parted by a mark, so a stray mark can shift them. */
  delimited?: boolean;
  rows: AsyncIterable<SheetRow> | Iterable<SheetRow>;
}

/** Finds the merged cell, if any, that covers a position. Give it the rows in order. */
export class MergeTracker {
  private readonly open = new Map<number, { text: string; first: number; last: number; column: number }>();

  enter({ line, cells, merges = [] }: SheetRow): void {
    for (const [column, { last }] of this.open) if (last < line) this.open.delete(column);
    for (const { column, rows, columns } of merges) {
      const merged = { text: cells[column] ?? '', first: line, last: line + rows - 1, column };
      for (let at = column; at < Math.min(column + columns, MOST_COLUMNS); at++) this.open.set(at, merged);
    }
  }

  at(column: number): { text: string; first: number; column: number } | undefined {
    return this.open.get(column);
  }

  get width(): number {
    return Math.max(-1, ...this.open.keys()) + 1;
  }
}

/** The first rows of a sheet as an HTML table. It is empty when they are. */
export async function sheetToHtml({ rows }: Sheet, mostRows: number): Promise<string> {
  const table: MarkupCell[][] = [];
  const tracker = new MergeTracker();
  let [previous, characters] = [0, 0];
  for await (const row of rows) {
    if (table.length >= mostRows) break;
    // Rows that the file leaves out still count towards a merged cell's height.
    if (tracker.width > 0) while (++previous < row.line && table.length < mostRows) table.push([]);
    previous = row.line;
    checkLength((characters += row.cells.reduce((sum, { length }) => sum + length + '<td></td>'.length, 0)));
    tracker.enter(row);
    table.push(
      row.cells.flatMap((text, column) => {
        const merge = row.merges?.find((each) => each.column === column);
        if (!merge && tracker.at(column)) return [];
        return { html: escapeText(text), rows: merge?.rows ?? 1, columns: merge?.columns ?? 1 };
      }),
    );
  }
  return table.some((cells) => cells.some(({ html }) => html)) ? tableOf(table) : '';
}

/** Column 2 is `C`. */
export function columnLetters(index: number): string {
  return (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}
