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
// Read as 万元, these would be a purchase of 100亿, and a typical purchase of 1亿.
const ONLY_YUAN = 1_000_000;
const MOSTLY_YUAN = 10_000;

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
  private previous?: number;
  private readonly sums = { all: 0, large: 0, largest: 0 };

  constructor(readonly column: Column) {}

  get sumsAreYuan(): boolean {
    return this.sums.largest >= ONLY_YUAN || this.sums.large * 2 > this.sums.all;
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
    this.sums.all++;
    if (toYuan(sum.fen) >= MOSTLY_YUAN) this.sums.large++;
    this.sums.largest = Math.max(this.sums.largest, toYuan(sum.fen));
  }

  private addTime(example: Example): void {
    const readings = readingsOf(example.value);
    if (readings.size === 0) return;
    this.dateOrders = this.dateOrders.filter((order) => readings.has(order));
    if (new Set(readings.values()).size > 1) this.doubtfulDate ??= example;
  }
}
