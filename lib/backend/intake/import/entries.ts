import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import type { IncomingNotice } from '@/lib/backend/records/notices/ingest';
import type { Wording } from '@/messages';
import { jointAward } from './columns/co-winners';
import { columnMapper, type Choices } from './columns/mapping';
import { toNoticeRow } from './columns/to-row';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import { readRows } from './formats';
import type { SourceRow } from '@/lib/backend/formats/tables/source-row';
import { parseRecord } from '@/lib/backend/reading/record/record';

export interface Accepted extends IncomingNotice {
  source: SourceRow;
  warnings: Wording[];
}

export interface Refused {
  source: SourceRow;
  refusal: Wording;
}

export type Entry = Accepted | Refused;

export const isRefused = (entry: Entry): entry is Refused => 'refusal' in entry;

export function entryMaker(choices: Choices): (source: SourceRow) => Entry {
  const columnsOf = columnMapper(choices);
  return (source) => {
    if (source.fault) return { source, refusal: source.fault };
    const rowOf = (values: SourceRow['values']): NoticeRow =>
      toNoticeRow({ ...source, values }, columnsOf(Object.keys(values)), choices);
    const row = rowOf(source.values);
    if (source.coWinners) Object.assign(row, jointAward([row, ...source.coWinners.map(rowOf)]));
    if (choices.publishedAt) row.publishedAt ??= choices.publishedAt;
    if (source.fromDocument && !row.publishedAt) return { source, refusal: { key: 'importing.row.undated' } };
    return { source, row, isDocument: source.fromDocument, ...parseRecord(row) };
  };
}

/** Streams each row of a file as a record or a refusal. Give it the choices that `surveyFile` settled. */
export async function* readEntries(file: ImportFile, choices: Choices): AsyncGenerator<Entry> {
  const toEntry = entryMaker(choices);
  // The survey has already gathered the remarks.
  for await (const source of readRows(file, choices, () => undefined)) yield toEntry(source);
}
