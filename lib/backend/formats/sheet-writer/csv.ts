import { startOf } from '@/lib/domain/time';
import { inPieces } from './pieces';
import type { CellKind, CellValue, SheetSpec } from './types';

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** Excel would make a number or a date of these, and lose zeros or digits. */
const NUMBER_LIKE = /^\d[\d.,:/ -]*(?:e[+-]?\d+)?$/i;

/** UTF-8 with a mark and CR LF, which is what Chinese Excel opens without asking. */
export function writeCsv<Row>(sheet: SheetSpec<Row>): AsyncIterable<Buffer> {
  return inPieces(linesOf(sheet));
}

async function* linesOf<Row>({ columns, rows }: SheetSpec<Row>): AsyncGenerator<string> {
  yield `\ufeff${columns.map(({ header }) => fieldOf(header)).join(',')}\r\n`;
  for await (const row of rows)
    yield `${columns.map((column) => fieldOf(column.value(row), column.kind)).join(',')}\r\n`;
}

function fieldOf(value: CellValue, kind: CellKind = 'text'): string {
  if (value == null || (typeof value === 'number' && !Number.isFinite(value))) return '';
  if (typeof value === 'number' && kind !== 'text')
    return kind === 'percent' ? `${Number((value * 100).toPrecision(12))}%` : String(value);
  const text = String(value);
  if (kind === 'time' && startOf(text) !== null) return text;
  const kept = FORMULA.test(text) ? `'${text}` : NUMBER_LIKE.test(text) ? `${text}\t` : text;
  return /[",;\t\r\n]/.test(kept) ? `"${kept.replaceAll('"', '""')}"` : kept;
}
