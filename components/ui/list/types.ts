import type { ReactNode } from 'react';

export type SortOrder = 'asc' | 'desc';

/** A column as the table, the cards and the Data Grid all see it. */
export interface ColumnLook {
  key: string;
  header: string;
  /** In pixels. The columns without one share what is left. */
  width?: number;
  align?: 'right';
  /** Lets the user sort by it, with `key` as `sortField`, and says in which order first. */
  sort?: SortOrder;
  /**
   * On a card: `title` leads, `bare` has no label, `wide` has its own line, `actions` ends it, and `none` is left out.
   * `under` stands on the title's second line, in the table too.
   */
  card?: 'title' | 'under' | 'bare' | 'wide' | 'actions' | 'none';
  /** Hidden until the user shows it. */
  hidden?: boolean;
}

export interface Column<Row> extends ColumnLook {
  cell(row: Row): ReactNode;
}

export interface ShownColumn extends ColumnLook {
  /** The address that sorts by this column, or turns its order round. */
  sortAddress?: string;
  sortedBy?: SortOrder;
}

export interface ShownRow {
  id: string;
  cells: Record<string, ReactNode>;
}

export interface TableProps {
  label: string;
  columns: ShownColumn[];
  under: ShownColumn[];
  rows: ShownRow[];
  /** Null when rows cannot be selected. */
  selected: string[] | null;
  onSelect(ids: string[]): void;
  onResize(key: string, width: number): void;
}

/** The least. A row grows with what it holds. */
export const ROW_HEIGHT = 44;
export const HEADER_HEIGHT = 36;
export const CHECKBOX_WIDTH = 50;
export const LEAST_WIDTH = 160;

export const hiddenColumnsCookie = (list: string): string => `workbench_columns_${list}`;
