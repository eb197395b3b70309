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
  /** What could be made of it, for the preview. */
  row?: NoticeRow;
  refusal: Wording;
}

export type Entry = Accepted | Refused;

export const isRefused = (entry: Entry): entry is Refused => 'refusal' in entry;

/** Any day would do: it is only there for the check, and is taken out of the record again. */
const STAND_IN_DAY = '2000-01-01';

/** `position` counts the file's rows from 0. */
export function entryMaker(choices: Choices): (source: SourceRow, position: number) => Entry {
  const columnsOf = columnMapper(choices);
  return (source, position) => {
    if (source.fault) return { source, refusal: source.fault };
    const warnings: Wording[] = [];
    const rowOf = (values: SourceRow['values']): NoticeRow =>
      toNoticeRow({ ...source, values }, columnsOf(Object.keys(values)), choices, warnings);
    const row = { ...rowOf(source.values), ...choices.edits?.[position] } as NoticeRow;
    if (source.coWinners) Object.assign(row, jointAward([row, ...source.coWinners.map(rowOf)]));
    if (choices.publishedAt) row.publishedAt ??= choices.publishedAt;
    const isUndated = choices.mayBeUndated === true && !row.publishedAt;
    if (source.fromDocument && !row.publishedAt && !isUndated)
      return { source, row, refusal: { key: 'importing.row.undated' } };

    const parsed = parseRecord(isUndated ? { ...row, publishedAt: STAND_IN_DAY } : row);
    if ('refusal' in parsed) return { source, row, ...parsed };
    const { publishedAt } = parsed.record;
    if (choices.lastDay && publishedAt.slice(0, 10) > choices.lastDay)
      return { source, row, refusal: { key: 'record.future', values: { value: publishedAt } } };
    const record = isUndated ? { ...parsed.record, publishedAt: '' } : parsed.record;
    return { source, row, record, isDocument: source.fromDocument, warnings: [...warnings, ...parsed.warnings] };
  };
}

/** Streams each row of a file as a record or a refusal. Give it the choices that `surveyFile` settled. */
export async function* readEntries(file: ImportFile, choices: Choices): AsyncGenerator<Entry> {
  const toEntry = entryMaker(choices);
  let position = 0;
  // The survey has already gathered the remarks.
  for await (const source of readRows(file, choices, () => undefined)) yield toEntry(source, position++);
}
