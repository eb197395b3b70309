import { Failure } from '@/lib/backend/platform/core/failure';
import type { Wording } from '@/messages';
import { storable } from './cell-text';
import { bareHeader } from './headers';
import { contentOf } from '@/lib/backend/formats/uploads/content';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import type { Place } from './source-row';
import { headedRows } from './headed-rows';
import type { Vocabulary } from './header';
import { openSheets } from './open';

export interface SheetShape<Field extends string> {
  /** The headers of each field, the surest first. Case, width, blanks and brackets do not count. */
  headers: Record<Field, readonly string[]>;
  /** A file that lacks one of these columns is refused, with the headers that it has. */
  required: readonly NoInfer<Field>[];
  mostRows: number;
}

export interface MappedRow<Field extends string> extends Place {
  /** Trimmed text; empty where the cell is, or the column is absent. */
  values: Record<Field, string>;
  /** Why the row cannot be trusted. Refuse it. */
  fault?: Wording;
}

/** Streams any sheet that people upload (xlsx, xls, CSV, TSV, an HTML table) as rows of the caller's own fields. */
export async function* readSheet<Field extends string>(
  file: ImportFile,
  { headers, required, mostRows }: SheetShape<Field>,
): AsyncGenerator<MappedRow<Field>> {
  const fields = (Object.keys(headers) as Field[]).map((field) => ({ field, names: headers[field].map(bareHeader) }));
  const meaningOf = (header: string): Field | undefined =>
    fields.find(({ names }) => names.includes(bareHeader(header)))?.field;
  const missingFrom = (names: string[]): Field | undefined =>
    required.find((field) => !names.some((name) => meaningOf(name) === field));
  const vocabulary: Vocabulary = { meaningOf, suffices: (names) => !missingFrom(names) };

  const sheets = await openSheets(file, await contentOf(file), vocabulary);
  let layout: { headers: string; columns: [Field, string | undefined][] } | undefined;
  let count = 0;
  for await (const { part, line, values, fault } of headedRows(sheets, vocabulary, () => undefined)) {
    if (++count > mostRows)
      throw new Failure('tooLarge', { key: 'importing.file.tooManyRows', values: { limit: mostRows } }, 'file');
    if (!layout || layout.headers !== Object.keys(values).join()) {
      const own = Object.keys(values);
      const missing = missingFrom(own);
      if (missing) {
        const found = { header: headers[missing][0] ?? missing, headers: own.slice(0, 30).join(', ') };
        throw new Failure('badInput', { key: 'sheets.noColumn', values: found }, 'file');
      }
      const surest = (names: string[]): string | undefined =>
        names.flatMap((name) => own.filter((header) => bareHeader(header) === name))[0];
      layout = { headers: own.join(), columns: fields.map(({ field, names }) => [field, surest(names)]) };
    }
    const mapped = layout.columns.map(([field, header]) => [field, header ? storable(String(values[header])) : '']);
    yield { part, line, values: Object.fromEntries(mapped) as Record<Field, string>, fault };
  }
  if (count === 0) throw new Failure('badInput', { key: 'importing.file.empty' }, 'file');
}
