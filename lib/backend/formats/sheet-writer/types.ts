export type CellValue = string | number | null | undefined;

/** `money` shows two decimals, `percent` takes a share of 1, and `time` takes `YYYY-MM-DD` or `YYYY-MM-DD HH:mm`. */
export type CellKind = 'text' | 'number' | 'money' | 'percent' | 'time';

export interface SheetColumn<Row> {
  header: string;
  /** `text` unless given. A value of another kind, such as 金额未公开 under `money`, is written as text. */
  kind?: CellKind;
  /** In digits; a Chinese character takes two. */
  width?: number;
  value(row: Row): CellValue;
  /** An http(s) address that the cell opens. CSV has no links. */
  link?(row: Row): string | null | undefined;
}

export interface SheetSpec<Row> {
  name: string;
  columns: SheetColumn<Row>[];
  /** Pulled only as fast as the file is taken. */
  rows: AsyncIterable<Row> | Iterable<Row>;
}
