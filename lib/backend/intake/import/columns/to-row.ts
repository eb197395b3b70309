import { lineOf } from '@/lib/backend/formats/tables/cell-text';
import type { NoticeRow } from '@/lib/backend/reading/extract/types';
import { isPlaceholder } from '@/lib/backend/reading/extract/values/placeholders';
import { IMPORT_FIELDS, type DateOrder } from '@/lib/domain/import-fields';
import { toYuan } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import type { SourceRow } from '@/lib/backend/formats/tables/source-row';
import { isBlank } from '@/lib/backend/reading/record/record-values';
import { resolveTime } from './dates';
import { plainFigures } from './figures';
import { bareHeader } from '@/lib/backend/formats/tables/headers';
import { isSum, isTime, type Choices, type Column } from './mapping';

const FIELD_NAMES = new Set<string>(IMPORT_FIELDS);
const MARKUP = /<(?:p|div|br|table|span)\b[^<>]*>/i;

/** A row in the import format, from a row under the file's own headers. */
export function toNoticeRow(source: SourceRow, columns: Column[], { dateOrder, decimalComma }: Choices): NoticeRow {
  const row: NoticeRow = {};
  const details: string[] = [];
  const hasWinner = columns.some(
    ({ field, name }) => field === 'winners' && statedText([source.values[name]].flat()[0]),
  );
  for (const column of columns) {
    const { name, field } = column;
    const value = source.values[name];
    if (isBlank(value) || field === 'region') continue;
    if (field === 'ignore') {
      // The raw copy keeps them, for a later reader.
      if (!FIELD_NAMES.has(name) && name !== '__proto__') row[name] = value;
    } else if (field === 'details') details.push(...detailLine(name, value, dateOrder));
    else if (isTime(field)) row[field] = timeValue(value, source, dateOrder);
    else if (isSum(field))
      row[column.eitherSum && hasWinner ? 'awardAmount' : field] ??= sumValue(value, column, decimalComma);
    else if (field === 'text' && name !== 'text' && MARKUP.test(String(value))) row.html ??= value;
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

function sumValue(value: unknown, { unit }: Column, decimalComma?: boolean): unknown {
  const sum = unit === null ? null : parseMoney(plainFigures(lineOf(value) ?? '', decimalComma), unit);
  return sum?.fen ? `${toYuan(sum.fen)}元` : value;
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
