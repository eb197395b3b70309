import type { DateOrder, ImportField, SumUnit } from '@/lib/domain/import-fields';
import { unitOfLabel, type MoneyUnit } from '@/lib/domain/parse-money';
import { meaningOf } from '@/lib/backend/formats/tables/headers';

/** What the user decided about a file. Columns are named by their headers. */
export interface Choices {
  fields?: Record<string, ImportField>;
  /** The unit of a column's bare sums, whatever its header says. */
  units?: Record<string, SumUnit>;
  /** The same, for the columns that are in doubt. */
  unit?: SumUnit;
  dateOrder?: DateOrder;
  /** The day of publication, for rows and documents that state none. */
  publishedAt?: string;
  /** Titles and days that were typed in the preview, by the row's position from 0. */
  edits?: Record<number, { title?: string; publishedAt?: string }>;
  /** Nothing will be stored, so a row needs no time of publication. */
  mayBeUndated?: boolean;

  // Only the survey settles these.
  decimalComma?: boolean;
  /** Columns that count in yuan although nobody said so. */
  assumedYuan?: string[];
  /** By column: from this figure up, a bare sum is likelier to be yuan than 万元. */
  ceilings?: Record<string, number>;
  /** A row published after this day is refused. */
  lastDay?: string;
}

export interface Column {
  name: string;
  field: ImportField;
  rank: number;
  eitherSum: boolean;
  /** The unit of its bare sums, where the header or the user gave one. */
  unit: MoneyUnit | null;
  isUnitAssumed: boolean;
  ceiling: number;
}

const YUAN_IN: Record<SumUnit, MoneyUnit> = { yuan: 1, wan: 10_000 };
/** The fields that several columns can share. */
export const JOINED: ImportField[] = ['region', 'details', 'ignore'];
const LAYOUTS_KEPT = 500;

/** A header can be any text, `constructor` too. */
export const chosenFor = <Value>(choices: Record<string, Value> | undefined, header: string): Value | undefined =>
  choices && Object.hasOwn(choices, header) ? choices[header] : undefined;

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

function mapColumns(headers: string[], { fields = {}, units, unit, assumedYuan, ceilings }: Choices): Column[] {
  const candidates = headers.map((name) => {
    const meaning = meaningOf(name);
    const chosen = chosenFor(fields, name);
    if (chosen) return { name, field: chosen, rank: meaning?.field === chosen ? meaning.rank - 1000 : -2000 };
    return { name, ...(meaning ?? { field: 'ignore' as const, rank: 0 }) };
  });
  const ranked = candidates.toSorted((a, b) => a.rank - b.rank);
  return candidates.map((column) => {
    const { name, field } = column;
    const beaten = !JOINED.includes(field) && ranked.find((other) => other.field === field) !== column;
    const answer = chosenFor(units, name);
    const isDetail = name.includes('开标') || (field === 'title' && !('isGuess' in column));
    return {
      name,
      rank: column.rank,
      // Beside a title, 项目名称 is still worth keeping, and so is 开标时间 beside a deadline.
      field: !beaten ? field : isDetail ? 'details' : 'ignore',
      eitherSum: 'eitherSum' in column,
      unit: answer ? YUAN_IN[answer] : (unitOfHeader(name) ?? (unit ? YUAN_IN[unit] : null)),
      isUnitAssumed: assumedYuan?.includes(name) ?? false,
      ceiling: chosenFor(ceilings, name) ?? Infinity,
    };
  });
}
