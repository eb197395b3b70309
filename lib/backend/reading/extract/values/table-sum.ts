import { parseMoney, unitOfLabel } from '@/lib/domain/parse-money';
import { type Grid, placeOf, type Row } from '../document/grid';
import type { Range } from '../document/model';
import { Break, type Sheet } from '../document/sheet';
import { type Sum, sumAt, sumOfPartsAt } from './sum';

const UNIT_PRICE_THEN_TOTAL = /^单价.{2,20}?(?:总价|合计|总金额)/;
const TOTAL = /^(?:(?:预算|金额|报价|中标|成交)?[合总小]计|总价)/;
const UNIT_ABOVE = /单位:(?:人民币)?\(?(万?[美欧日港]?元)\)?[^\d]{0,8}$/;

/** A column's heading, with the unit that the row or a line above the table gives if the heading has none. */
function labelOf(sheet: Sheet, grid: Grid, row: Row, place: number): string {
  const [heading, next] = [grid.headings[place], row[place + 1]];
  const label = heading ? sheet.slice(heading) : '';
  if (unitOfLabel(label) !== null) return label;
  const unit =
    (next && /^(万?[美欧日港]?元|[A-Z]{3})$/.exec(sheet.slice(next))) ?? UNIT_ABOVE.exec(sheet.before(grid.start, 24));
  return unit ? `${label}(${unit[1]})` : label;
}

/** The sum in a row's cell. */
export function sumIn(sheet: Sheet, grid: Grid, row: Row, place: number): Sum | null {
  const cell = row[place];
  if (!cell || cell.end <= cell.start) return null;
  if (grid.looseRows.has(row) && hasSlipped(sheet, grid, row, cell)) return null;
  const joined = brokenFigure(sheet, cell, labelOf(sheet, grid, row, place));
  if (joined !== undefined) return joined;
  const total = UNIT_PRICE_THEN_TOTAL.exec(sheet.slice(cell))?.[0];
  if (total) return sumAt(sheet, cell.start + total.length, '', cell.end);
  const label = /^[^:\d费]{0,14}(?:总价|报价|金额|合计)(?:\([^()]{1,8}\))?:/.exec(sheet.slice(cell))?.[0] ?? '';
  const sum = sumAt(sheet, cell.start + label.length, label + labelOf(sheet, grid, row, place), cell.end);
  if (!sum || sum.start >= cell.end) return sumOfPartsAt(sheet, cell.start, cell.end);
  const isOneOfSeveral = /^[^()]{0,16}(?:报价|费|价):?\d/.test(sheet.text.slice(sum.end, Math.max(sum.end, cell.end)));
  return isOneOfSeveral && !/总|合计/.test(label)
    ? null
    : { ...sum, end: Math.min(sum.end, cell.end), isPerUnit: sum.isPerUnit || label.includes('单价') };
}

/** In a row with cells missing, a lone digit is a count, and the only figure after a count of many is a unit price. */
function hasSlipped(sheet: Sheet, grid: Grid, row: Row, cell: Range): boolean {
  const [unitPrice, count] = [placeOf(grid, 'unitPrice'), row[placeOf(grid, 'count')]];
  const isOfMany = !!count && parseFloat(sheet.slice(count)) > 1;
  const isBare = /^[\d.]+$/.test(sheet.slice(cell));
  return /^\d(?:\.0)?$/.test(sheet.slice(cell)) || (unitPrice >= 0 && !row[unitPrice] && isOfMany && isBare);
}

/** A narrow cell breaks a figure over lines: `1876` `000.0` `0`. Null if it holds several, undefined if neither. */
function brokenFigure(sheet: Sheet, cell: Range, label: string): Sum | null | undefined {
  const text = sheet.slice(cell).trim();
  const isBroken = sheet.nextBreak(cell.start + 1, Break.line, cell.end) < cell.end;
  if (!isBroken || !/^[\d,.]+(?: [\d,.]+)*(?:万?元)?$/.test(text) || /^[\d,.]+万?元$/.test(text)) return undefined;
  const pieces = text.replace(/万?元/, '').split(' ');
  const isOne =
    pieces.slice(1).every((piece) => /^0|^\d{1,3}(?:\.|$)/.test(piece)) && /\d{4}|[,.]/.test(pieces.join(''));
  const sum = isOne ? parseMoney(text.replaceAll(' ', ''), unitOfLabel(label) ?? 1) : null;
  return sum && { ...cell, value: sum.fen, hasUnit: sum.unitGiven, isPerUnit: label.includes('单价') };
}

export function isTotalRow(sheet: Sheet, row: Row): boolean {
  return row.some((cell) => cell && TOTAL.test(sheet.text.slice(cell.start, Math.min(cell.end, cell.start + 4))));
}
