import { Failure } from '@/lib/backend/platform/core/failure';
import { IMPORT_LIMITS, type ImportField } from '@/lib/domain/import-fields';
import type { Wording } from '@/messages';
import type { Instant } from '@/lib/domain/time';
import { lastPossibleDay } from '@/lib/backend/reading/record/future';
import { ColumnEvidence } from './columns/evidence';
import { columnMapper, isSum, type Choices } from './columns/mapping';
import { entryMaker } from './entries';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import { readRows } from './formats';
import { tooManyRows } from './formats/row-limit';
import type { Remark, SourceRow } from '@/lib/backend/formats/tables/source-row';
import { previewOf } from './preview';
import type { Survey } from './findings';
import { layoutOf, type Layout } from './layout';
import { settleColumns } from './settle';
import { isBlank } from '@/lib/backend/reading/record/record-values';

export interface SurveyOptions {
  signal?: AbortSignal;
  now?: Instant;
  /** The mapping of the last import with this layout. */
  recall?(layout: string): Promise<Choices['fields']>;
}

const MOST_COLUMNS = 200;
const MOST_REMARKS = 50;
const PREVIEW_ROWS = 10;
const TELLING_ROWS = 50;

/** Goes through a whole file without storing anything: counts its rows, maps its columns and finds what is in doubt. */
export async function surveyFile(file: ImportFile, given: Choices = {}, options: SurveyOptions = {}): Promise<Survey> {
  const choices = { ...given, lastDay: lastPossibleDay(options.now ?? 0) };
  let layout: Layout | undefined;
  // The first rows may show that the columns are others than their headers say. Then it begins again.
  const survey =
    (await goThrough(
      file,
      choices,
      options,
      async (rows) => (layout = await layoutOf(rows, given, options.recall)).isNew,
    )) ?? (await goThrough(file, { ...choices, fields: layout?.fields }, options));
  if (!survey) throw new Failure('badInput', { key: 'importing.file.empty' });
  return {
    ...survey,
    layout: layout?.name,
    mapping: layout?.mapping,
    remarks: [...(layout?.remarks ?? []), ...survey.remarks],
  };
}

/** Null when `shouldStop`, which is shown the first rows, says so. */
async function goThrough(
  file: ImportFile,
  given: Choices,
  { signal }: SurveyOptions,
  shouldStop?: (first: SourceRow[]) => Promise<boolean>,
): Promise<Survey | null> {
  const columnsOf = columnMapper(given);
  const evidence = new Map<string, ColumnEvidence>();
  const fields = new Set<ImportField>();
  const found = { rows: 0, undated: 0, hasOnlyDocuments: true, remarks: [] as Wording[], incomplete: false };
  const first: SourceRow[] = [];
  let joined = 0;
  let isSheet = false;
  const remark: Remark = (wording, lost = false) => {
    if (found.remarks.length < MOST_REMARKS) found.remarks.push(wording);
    found.incomplete ||= lost;
  };
  for await (const row of readRows(file, given, remark, true)) {
    signal?.throwIfAborted();
    if (++found.rows > IMPORT_LIMITS.rows) throw tooManyRows();
    if (found.rows <= TELLING_ROWS) first.push(row);
    if (found.rows === TELLING_ROWS && (await shouldStop?.(first))) return null;
    if (row.fault) continue;
    joined += row.coWinners?.length ?? 0;
    found.hasOnlyDocuments &&= row.fromDocument === true;
    isSheet ||= row.fromSheet === true;
    const columns = columnsOf(Object.keys(row.values));
    if (columns.every(({ field, name }) => field !== 'publishedAt' || isBlank(row.values[name]))) found.undated++;
    for (const column of columns) {
      if (!evidence.has(column.name) && (evidence.size < MOST_COLUMNS || column.field !== 'ignore'))
        evidence.set(column.name, new ColumnEvidence(column));
      evidence.get(column.name)?.add(row, column);
      for (const values of isSum(column.field) ? (row.coWinners ?? []) : [])
        evidence.get(column.name)?.add({ ...row, values }, column);
      fields.add(column.field);
    }
  }
  if (found.rows === 0) throw new Failure('badInput', found.remarks[0] ?? { key: 'importing.file.empty' });
  if (found.rows < TELLING_ROWS && (await shouldStop?.(first))) return null;

  const survey: Survey = {
    ...found,
    columns: [],
    choices: { ...given },
    questions: [],
    preview: [],
    hasDoubtfulDates: false,
  };
  if (joined > 0) survey.remarks.push({ key: 'importing.remark.coWinners', values: { rows: joined } });
  if (given.publishedAt || given.mayBeUndated) fields.add('publishedAt');
  for (const field of ['title', 'publishedAt'] as const)
    if (isSheet && !fields.has(field)) survey.questions.push({ about: 'column', field });
  settleColumns(survey, [...evidence.values()]);
  if (survey.questions.length === 0)
    survey.preview = first.slice(0, PREVIEW_ROWS).map(entryMaker(survey.choices)).map(previewOf);
  return survey;
}
