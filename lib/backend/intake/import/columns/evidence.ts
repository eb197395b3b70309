import { excerpt, lineOf } from '@/lib/backend/formats/tables/cell-text';
import { DATE_ORDERS, type DateOrder } from '@/lib/domain/import-fields';
import { toYuan } from '@/lib/domain/money';
import { parseMoney } from '@/lib/domain/parse-money';
import type { Place, SourceRow } from '@/lib/backend/formats/tables/source-row';
import { isBlank } from '@/lib/backend/reading/record/record-values';
import { readingsOf } from './dates';
import { decimalMarkOf, plainFigures, type DecimalMark } from './figures';
import { isSum, isTime, type Column } from './mapping';

export interface Example extends Place {
  value: string;
}

const SAMPLES = 3;

/** What a column's values show about how it must be read. */
export class ColumnEvidence {
  readonly samples: string[] = [];
  /** The first sum that has no unit, and the first date that reads in more than one way. */
  bareSum?: Example;
  doubtfulDate?: Example;
  /** The orders in which every date of the column exists. */
  dateOrders: DateOrder[] = [...DATE_ORDERS];
  /** Its values count 1, 2, 3 down a sheet. */
  countsRows = true;
  readonly decimalMarks = new Set<DecimalMark>();
  /** How many bare sums it has of each figure, to its first digit: 62.8 counts as 60. */
  private readonly sizes = new Map<number, number>();
  private previous?: number;

  constructor(readonly column: Column) {}

  /** How many of its bare sums lie in a range. */
  sums(from = 0, below = Infinity): number {
    return [...this.sizes].reduce((total, [size, count]) => total + (size >= from && size < below ? count : 0), 0);
  }

  add({ values, part, line, fromSheet }: SourceRow, { name, field }: Column): void {
    const value = values[name];
    if (isBlank(value)) return;
    if (this.samples.length < SAMPLES) this.samples.push(excerpt([value].flat()[0]));
    if (field === 'id') this.addKey(fromSheet ? Number(value) : NaN);
    else if (isSum(field)) this.addSum({ part, line, value: lineOf(value) ?? '' });
    else if (isTime(field)) this.addTime({ part, line, value: lineOf(value) ?? '' });
  }

  private addKey(count: number): void {
    this.countsRows &&= count === 0 || count === 1 || count === (this.previous ?? NaN) + 1;
    this.previous = count;
  }

  private addSum(example: Example): void {
    const mark = decimalMarkOf(example.value);
    if (mark) this.decimalMarks.add(mark);
    const sum = parseMoney(plainFigures(example.value, mark === 'comma'));
    if (!sum?.fen || sum.unitGiven) return;
    this.bareSum ??= example;
    const power = 10 ** Math.floor(Math.log10(toYuan(sum.fen)));
    const size = Math.floor(toYuan(sum.fen) / power) * power;
    this.sizes.set(size, (this.sizes.get(size) ?? 0) + 1);
  }

  private addTime(example: Example): void {
    const readings = readingsOf(example.value);
    if (readings.size === 0) return;
    this.dateOrders = this.dateOrders.filter((order) => readings.has(order));
    if (new Set(readings.values()).size > 1) this.doubtfulDate ??= example;
  }
}
