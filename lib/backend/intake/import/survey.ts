import { Failure } from '@/lib/backend/platform/core/failure';
import { DATE_ORDERS, IMPORT_LIMITS, type DateOrder, type ImportField } from '@/lib/domain/import-fields';
import type { Wording } from '@/messages';
import { readingsOf } from './columns/dates';
import { ColumnEvidence, type Example } from './columns/evidence';
import { columnMapper, isSum, unitOfHeader, type Choices } from './columns/mapping';
import { entryMaker } from './entries';
import type { ImportFile } from '@/lib/backend/formats/uploads/file';
import { readRows } from './formats';
import { tooManyRows } from './formats/row-limit';
import type { Remark, SourceRow } from '@/lib/backend/formats/tables/source-row';
import { previewOf, type PreviewRow } from './preview';
import { isBlank } from '@/lib/backend/reading/record/record-values';

export interface SurveyedColumn {
  name: string;
  field: ImportField;
  samples: string[];
  /** It has sums with no unit, in the cell or the header. */
  lacksUnit: boolean;
}

/** Something that only the user can settle. Nothing is imported while one is open. */
export type Question =
  | { about: 'unit'; column: string; example: Example }
  | { about: 'dateOrder'; column: string; example: Example; orders: DateOrder[] }
  | { about: 'column'; field: 'title' | 'publishedAt' };

export interface Survey {
  rows: number;
  columns: SurveyedColumn[];
  /** The user's choices, with what the file's own values settle. */
  choices: Choices;
  questions: Question[];
  /** Some of its dates read in more than one way. */
  hasDoubtfulDates: boolean;
  /** Rows that state no time of publication. */
  undated: number;
  remarks: Wording[];
  /** Part of the file could not be read; a remark says which. */
  incomplete: boolean;
  /** The first rows, once no question is open. */
  preview: PreviewRow[];
}

const MOST_COLUMNS = 200;
const MOST_REMARKS = 50;
const PREVIEW_ROWS = 10;

/** Goes through a whole file without storing anything: counts its rows, maps its columns and finds what is in doubt. */
export async function surveyFile(file: ImportFile, given: Choices = {}, signal?: AbortSignal): Promise<Survey> {
  const columnsOf = columnMapper(given);
  const evidence = new Map<string, ColumnEvidence>();
  const fields = new Set<ImportField>();
  const found = { rows: 0, undated: 0, remarks: [] as Wording[], incomplete: false };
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
    if (first.length < PREVIEW_ROWS) first.push(row);
    if (row.fault) continue;
    joined += row.coWinners?.length ?? 0;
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

  const survey: Survey = {
    ...found,
    columns: [],
    choices: { ...given },
    questions: [],
    preview: [],
    hasDoubtfulDates: false,
  };
  if (joined > 0) survey.remarks.push({ key: 'importing.remark.coWinners', values: { rows: joined } });
  if (given.publishedAt) fields.add('publishedAt');
  for (const field of ['title', 'publishedAt'] as const)
    if (isSheet && !fields.has(field)) survey.questions.push({ about: 'column', field });
  for (const each of evidence.values()) settleColumn(survey, each);
  settleDateOrder(survey, [...evidence.values()]);
  settleDecimalMark(survey, [...evidence.values()]);
  if (survey.questions.length === 0) survey.preview = first.map(entryMaker(survey.choices)).map(previewOf);
  return survey;
}

function settleColumn(survey: Survey, evidence: ColumnEvidence): void {
  const { column, samples, bareSum } = evidence;
  const { name } = column;
  const { choices } = survey;
  // A running number is no key: the next sheet's row 1 would replace this one's.
  const field = column.field === 'id' && evidence.countsRows && samples.length > 0 ? 'ignore' : column.field;
  if (field !== column.field) choices.fields = { ...choices.fields, [name]: field };
  survey.columns.push({ name, field, samples, lacksUnit: bareSum !== undefined && unitOfHeader(name) === null });
  if (!bareSum || column.unit !== null) return;

  // Under the import format's own names a bare sum is yuan by definition.
  const byFormat = name.replace(/[^a-z]/gi, '').toLowerCase() === field.toLowerCase();
  if (!byFormat && !evidence.sumsAreYuan)
    return void survey.questions.push({ about: 'unit', column: name, example: bareSum });
  choices.units = { ...choices.units, [name]: 'yuan' };
  const key = byFormat ? 'importing.remark.yuanByFormat' : 'importing.remark.yuanBySize';
  survey.remarks.push({ key, values: { column: name, value: bareSum.value } });
}

function settleDateOrder(survey: Survey, evidence: ColumnEvidence[]): void {
  const doubtful = evidence.find(({ doubtfulDate }) => doubtfulDate);
  survey.hasDoubtfulDates = doubtful !== undefined;
  if (!doubtful?.doubtfulDate || survey.choices.dateOrder) return;
  const [order, another] = DATE_ORDERS.filter((each) => evidence.every(({ dateOrders }) => dateOrders.includes(each)));
  if (order && !another) {
    survey.choices.dateOrder = order;
    survey.remarks.push({ key: 'importing.remark.dateOrder', values: { order } });
  } else
    survey.questions.push({
      about: 'dateOrder',
      column: doubtful.column.name,
      example: doubtful.doubtfulDate,
      orders: [...readingsOf(doubtful.doubtfulDate.value).keys()],
    });
}

function settleDecimalMark(survey: Survey, evidence: ColumnEvidence[]): void {
  const marks = new Set(evidence.flatMap(({ decimalMarks }) => [...decimalMarks]));
  if (!marks.has('comma') || marks.has('point')) return;
  survey.choices.decimalComma = true;
  survey.remarks.push({ key: 'importing.remark.decimalComma' });
}
