import type { Column } from './columns';
import type { Range } from './model';

export interface Heading extends Range {
  column: Column | null;
}

export type Row = (Range | undefined)[];

/** A table as records under headings. A cell that spans several records is the same object in each. */
export interface Grid extends Range {
  headings: Heading[];
  rows: Row[];
  /** Rows recovered from plain text with too few or too many cells. Trust only cells whose form shows their column. */
  looseRows: Set<Row>;
  /** Whether the text goes on to a row that could not be recovered, so that the rows add up to too little. */
  isCutShort?: boolean;
}

/** The place of the first of these columns that the grid has, or -1. */
export function placeOf(grid: Grid, ...columns: Column[]): number {
  for (const wanted of columns) {
    const place = grid.headings.findIndex(({ column }) => column === wanted);
    if (place >= 0) return place;
  }
  return -1;
}

export function gridOf(headings: Heading[], rows: Row[], looseRows: Row[] = []): Grid {
  const start = headings[0]?.start ?? 0;
  return {
    headings,
    rows,
    looseRows: new Set(looseRows),
    start,
    end: rows.flat().reduce((end, cell) => Math.max(end, cell?.end ?? 0), start),
  };
}
