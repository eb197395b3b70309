import type { Cell, Table } from './model';

/** Tables nested deeper than this are read as paragraphs. */
export const DEEPEST_TABLE = 16;
export const WIDEST_SPAN = 64;
export const TALLEST_SPAN = 1000;

interface OpenTable {
  table: Table;
  row: Cell[] | null;
  cell: Cell | null;
}

const spanOf = (value: string | undefined, limit: number): number =>
  Math.min(Math.max(parseInt(value ?? '', 10) || 1, 1), limit);

/** Builds tables from their tags, supplying the rows, cells and end tags that authors leave out. */
export class TableBuilder {
  readonly tables: Table[] = [];
  private readonly open: OpenTable[] = [];
  private tooDeep = 0;
  private offset = 0;

  private get current(): OpenTable | undefined {
    return this.tooDeep ? undefined : this.open.at(-1);
  }

  openTable(): void {
    if (this.open.length >= DEEPEST_TABLE) {
      this.tooDeep++;
      return;
    }
    if (this.current && !this.current.cell) this.openCell(false);
    const table: Table = { start: this.offset, end: this.offset, rows: [] };
    (this.current?.cell?.tables ?? this.tables).push(table);
    this.open.push({ table, row: null, cell: null });
  }

  closeTable(): void {
    if (this.tooDeep) this.tooDeep--;
    else this.open.pop();
  }

  endRow(): void {
    if (this.current) this.current.row = this.current.cell = null;
  }

  openCell(isHeader: boolean, colspan?: string, rowspan?: string): void {
    const { current, offset } = this;
    if (!current) return;
    if (!current.row) current.table.rows.push((current.row = []));
    const spans = { colspan: spanOf(colspan, WIDEST_SPAN), rowspan: spanOf(rowspan, TALLEST_SPAN) };
    current.row.push((current.cell = { start: offset, end: offset, ...spans, isHeader, tables: [] }));
  }

  closeCell(): void {
    if (this.current) this.current.cell = null;
  }

  /** Stretches the open tables and cells over text that was just written. */
  cover(start: number, end: number): void {
    if (this.current && !this.current.cell) this.openCell(false);
    for (const { table, cell } of this.open) {
      if (table.start === table.end) table.start = start;
      table.end = end;
      if (!cell) continue;
      if (cell.start === cell.end) cell.start = start;
      cell.end = end;
    }
    this.offset = end;
  }
}
