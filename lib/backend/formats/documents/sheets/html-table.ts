import { Parser, type Handler } from 'htmlparser2';
import { Unreadable } from '../unreadable';
import { MOST_COLUMNS, type Sheet, type SheetRow } from './sheet';

const DEEPEST = 1000;
const UNSEEN = new Set(['script', 'style', 'rt']);
const BREAKS = new Set(['br', 'p', 'div', 'li']);
/** What Excel shows in a column that is too narrow. It saves the number itself beside it. */
const SQUEEZED = /^#+$|E\+\d+$/;

/** The rows of all the tables in a page, as one sheet. Many systems export this under the name xls. */
export function htmlSheet(text: AsyncIterable<string> | Iterable<string>): Sheet {
  return { rows: rowsOf(text) };
}

async function* rowsOf(text: AsyncIterable<string> | Iterable<string>): AsyncGenerator<SheetRow> {
  const collector = new RowCollector();
  const parser = new Parser(collector);
  for await (const piece of text) {
    parser.write(piece);
    yield* collector.ready.splice(0);
  }
  parser.end();
  yield* collector.ready;
}

class RowCollector implements Partial<Handler> {
  readonly ready: SheetRow[] = [];
  private row: Required<Pick<SheetRow, 'line' | 'cells' | 'merges'>> = { line: 1, cells: [], merges: [] };
  private cell: { text: string; attributes: Record<string, string | undefined> } | null = null;
  /** By column, the last row that a merged cell reaches. */
  private readonly coveredTo: number[] = [];
  private depth = 0;
  private unseen = false;

  onopentag(name: string, attributes: Record<string, string>): void {
    if (++this.depth > DEEPEST) throw new Unreadable('damaged');
    this.unseen = UNSEEN.has(name);
    if (name === 'td' || name === 'th') this.cell = { text: '', attributes };
    else if (this.cell && BREAKS.has(name)) this.cell.text += '\n';
  }

  ontext(run: string): void {
    if (this.cell && !this.unseen) this.cell.text += run.replace(/\s+/g, ' ');
  }

  onclosetag(name: string): void {
    this.depth--;
    this.unseen = false;
    if (name === 'td' || name === 'th') this.closeCell();
    if (name !== 'tr') return;
    this.ready.push(this.row);
    this.row = { line: this.row.line + 1, cells: [], merges: [] };
  }

  private closeCell(): void {
    const { line, cells, merges } = this.row;
    if (!this.cell || cells.length >= MOST_COLUMNS) return;
    const { attributes } = this.cell;
    const text = this.cell.text.trim();
    this.cell = null;
    while ((this.coveredTo[cells.length] ?? 0) >= line) cells.push('');
    const span = (count: string | undefined): number => Math.max(parseInt(count ?? '') || 1, 1);
    const merge = {
      column: cells.length,
      rows: span(attributes.rowspan),
      columns: Math.min(span(attributes.colspan), MOST_COLUMNS),
    };
    if (merge.rows > 1 || merge.columns > 1) merges.push(merge);
    for (let at = 0; at < merge.columns; at++) this.coveredTo[merge.column + at] = line + merge.rows - 1;
    cells.push((SQUEEZED.test(text) && attributes['x:num']) || text);
  }
}
