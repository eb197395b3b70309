import type { DateOrder, ImportField, SumUnit } from '@/lib/domain/import-fields';
import { unitOfLabel, type MoneyUnit } from '@/lib/domain/parse-money';
import { meaningOf } from '@/lib/backend/formats/tables/headers';

/** What the user decided about a file. Columns are named by their headers. */
export interface Choices {
  fields?: Record<string, ImportField>;
  /** The unit of bare sums, by column and then for all others. A header's own unit wins. */
  units?: Record<string, SumUnit>;
  unit?: SumUnit;
  dateOrder?: DateOrder;
  /** Only the file's own sums settle this. */
  decimalComma?: boolean;
  /** The day of publication, for rows and documents that state none. */
  publishedAt?: string;
}

export interface Column {
  name: string;
  field: ImportField;
  rank: number;
  eitherSum: boolean;
  /** The unit of its bare sums, where the header or the user gave one. */
  unit: MoneyUnit | null;
}

const YUAN_IN: Record<SumUnit, MoneyUnit> = { yuan: 1, wan: 10_000 };
/** The fields that several columns can share. */
export const JOINED: ImportField[] = ['region', 'details', 'ignore'];
const LAYOUTS_KEPT = 500;

export const isSum = (field: ImportField): boolean => field === 'budget' || field === 'awardAmount';

export const isTime = (field: ImportField): boolean =>
  field === 'publishedAt' || field === 'bidDeadline' || field === 'documentDeadline';

export function unitOfHeader(header: string): MoneyUnit | null {
  const label = header
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace(/[[【_-]/g, '(')
    .replace(/[\]】]/g, ')');
  return /\(wan\)?$/i.test(label) ? 10_000 : /\(yuan\)?$/i.test(label) ? 1 : unitOfLabel(label.replace(/[*:]+$/, ''));
}

/** Gives the columns of rows with these headers. Rows of JSON, and the sheets of a workbook, may each have their own. */
export function columnMapper(choices: Choices): (headers: string[]) => Column[] {
  const layouts = new Map<string, Column[]>();
  return (headers) => {
    const key = headers.join('\n');
    if (layouts.size > LAYOUTS_KEPT) layouts.clear();
    const columns = layouts.get(key) ?? mapColumns(headers, choices);
    layouts.set(key, columns);
    return columns;
  };
}

function mapColumns(headers: string[], { fields = {}, units = {}, unit }: Choices): Column[] {
  const candidates = headers.map((name) => {
    const meaning = meaningOf(name);
    const chosen = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (chosen) return { name, field: chosen, rank: meaning?.field === chosen ? meaning.rank - 1000 : -2000 };
    return { name, ...(meaning ?? { field: 'ignore' as const, rank: 0 }) };
  });
  const ranked = candidates.toSorted((a, b) => a.rank - b.rank);
  return candidates.map((column) => {
    const { name, field } = column;
    const beaten = !JOINED.includes(field) && ranked.find((other) => other.field === field) !== column;
    const answer = (Object.hasOwn(units, name) ? units[name] : undefined) ?? unit;
    return {
      name,
      rank: column.rank,
      // Beside a title, 项目名称 is still worth keeping, and so is 开标时间 beside a deadline.
      field: !beaten ? field : field === 'title' || name.includes('开标') ? 'details' : 'ignore',
      eitherSum: 'eitherSum' in column,
      unit: unitOfHeader(name) ?? (answer ? YUAN_IN[answer] : null),
    };
  });
}
