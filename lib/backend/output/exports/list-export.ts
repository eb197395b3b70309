import type { Maker, MakingContext, OfferedColumn, Wanted } from '@/lib/backend/output/orders/maker';
import { writeCsv, writeXlsx, type SheetColumn } from '@/lib/backend/formats/sheet-writer';
import type { CellKind, CellValue } from '@/lib/backend/formats/sheet-writer/types';

export interface ExportColumn<Row> extends OfferedColumn {
  kind?: CellKind;
  /** In digits; a Chinese character takes two. */
  width?: number;
  value(row: Row, context: MakingContext): CellValue;
  /** An address that the cell opens. */
  link?(row: Row, context: MakingContext): string | null;
}

export interface ListExport<Query, Row> extends Pick<Maker<Query>, 'query' | 'subject'> {
  columns: ExportColumn<Row>[];
  count: NonNullable<Maker<Query>['count']>;
  /** The rows in the list's order, about a thousand at a time. It need not load what no chosen column shows. */
  parts(wanted: Wanted<Query> & { columns: string[] }, context: MakingContext): AsyncIterable<Row[]>;
}

/** Makes a list exportable, as xlsx or CSV, with the columns that the user chooses. */
export function listExport<Query, Row>({ parts, ...list }: ListExport<Query, Row>): Maker<Query> {
  return {
    ...list,
    formats: ['xlsx', 'csv'],
    write(wanted, context) {
      async function* rows(): AsyncGenerator<Row> {
        let done = 0;
        for await (const part of parts(wanted, context)) {
          yield* part;
          await context.advance((done += part.length));
        }
      }
      const chosen = list.columns.filter(({ key, always }) => always || wanted.columns.includes(key));
      const sheet = { name: wanted.title, columns: sheetColumns(chosen, context), rows: rows() };
      return wanted.format === 'csv' ? writeCsv(sheet) : writeXlsx(sheet);
    },
  };
}

export function sheetColumns<Row>(columns: ExportColumn<Row>[], context: MakingContext): SheetColumn<Row>[] {
  return columns.map(({ header, kind, width, value, link }) => ({
    ...{ kind, width },
    header: context.t(header),
    value: (row) => value(row, context),
    link: link && ((row) => link(row, context)),
  }));
}
