import { excerpt, lineOf } from '@/lib/backend/formats/tables/cell-text';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { isPlaceholder } from '@/lib/backend/reading/extract/values/placeholders';
import { IMPORT_FIELDS, type DateOrder, type ImportField } from '@/lib/domain/import-fields';
import { toYuan } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import type { SourceRow } from '@/lib/backend/formats/tables/source-row';
import { isBlank } from '@/lib/backend/reading/record/record-values';
import { isTooSmallForYuan } from '@/lib/backend/reading/record/small-sums';
import { isExportedKey } from '@/lib/backend/records/notices/exported';
import type { Wording } from '@/messages';
import { resolveTime } from './dates';
import { plainFigures } from './figures';
import { bareHeader } from '@/lib/backend/formats/tables/headers';
import { isSum, isTime, type Choices, type Column } from './mapping';

const FIELD_NAMES = new Set<string>(IMPORT_FIELDS);
const MARKUP = /<(?:p|div|br|table|span)\b[^<>]*>/i;

/** A row in the import format, from a row under the file's own headers. A sum that it leaves out adds a warning. */
export function toNoticeRow(
  source: SourceRow,
  columns: Column[],
  { dateOrder, decimalComma }: Choices,
  warnings: Wording[],
): NoticeRow {
  const row: NoticeRow = {};
  const details: string[] = [];
  const hasWinner = columns.some(
    ({ field, name }) => field === 'winners' && statedText([source.values[name]].flat()[0]),
  );
  const textOf = (field: ImportField): string =>
    lineOf(source.values[columns.find((column) => column.field === field)?.name ?? '']) ?? '';
  const [title, isExported] = [textOf('title'), isExportedKey(textOf('id'))];
  for (const column of columns) {
    const { name, field } = column;
    const value = source.values[name];
    if (isBlank(value) || field === 'region') continue;
    if (field === 'ignore') {
      // The raw copy keeps them, for a later reader.
      if (!FIELD_NAMES.has(name) && name !== '__proto__') row[name] = value;
    } else if (field === 'details') details.push(...detailLine(name, value, dateOrder));
    else if (isTime(field)) row[field] = timeValue(value, source, dateOrder);
    else if (isSum(field)) {
      const sum = column.eitherSum && hasWinner ? 'awardAmount' : field;
      const figures = plainFigures(lineOf(value) ?? '', decimalComma);
      if (isOverCeiling(figures, column) && !isExported) {
        warnings.push({ key: 'record.sumTooLarge', values: { field: sum, value: excerpt(value) } });
        row[`${sum}Given`] = value;
      } else row[sum] ??= sumValue(figures, column, title) ?? value;
    } else if (field === 'text' && name !== 'text' && MARKUP.test(String(value))) row.html ??= value;
    else row[field] = field === 'items' ? listValue(value) : value;
  }
  const places = columns
    .filter(({ field }) => field === 'region')
    .sort((a, b) => a.rank - b.rank)
    .flatMap(({ name }) => statedText(source.values[name]) ?? []);
  if (places.length > 0) row.region = [...new Set(places)].join('');
  if (details.length > 0 && !row.html) row.text = [...details.sort(), row.text ?? ''].join('\n').trim();
  return row;
}

function statedText(value: unknown): string | null {
  const line = lineOf(value);
  return line === null || isPlaceholder(line) ? null : line;
}

function timeValue(value: unknown, { fromSheet }: SourceRow, order: DateOrder | undefined): unknown {
  const time = resolveTime(lineOf(value) ?? '', order);
  // Spreadsheets add 0:00:00 to a bare day when they save it.
  return (fromSheet ? time?.replace(' 00:00', '') : time) ?? value;
}

function isOverCeiling(figures: string, { ceiling }: Column): boolean {
  const sum = ceiling < Infinity ? parseMoney(figures) : null;
  return sum !== null && !sum.unitGiven && toYuan(sum.fen) >= ceiling;
}

/** A sum in doubt is left as it was written, which keeps it out of the record. */
function sumValue(figures: string, { unit, isUnitAssumed }: Column, title: string): string | null {
  const sum = unit === null ? null : parseMoney(figures, unit);
  if (!sum?.fen || (isUnitAssumed && !sum.unitGiven && isTooSmallForYuan(sum.fen, figures, title))) return null;
  return `${toYuan(sum.fen)}元`;
}

function detailLine(name: string, value: unknown, order: DateOrder | undefined): string[] {
  const text = statedText(Array.isArray(value) ? value.flatMap((each) => lineOf(each) ?? []).join('、') : value);
  if (text === null) return [];
  const label = bareHeader(name);
  const time = /时间$|日期$/.test(label) ? resolveTime(text, order)?.replace(' 00:00', '') : null;
  return [`${label === 'smnames' ? '标的物' : name.replace(/\s/g, '')}：${time ?? text}`];
}

/** A sheet can hold a list only as JSON in a cell. */
function listValue(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}
