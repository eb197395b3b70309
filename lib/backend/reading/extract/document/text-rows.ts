import { parseChineseNumber } from '@/lib/domain/parse-money';
import { lotKey } from '@/lib/backend/reading/titles/lot-marks';
import { looksLikeName } from '../values/name';
import { type Column, NAME_COLUMNS } from './columns';
import type { Heading, Row } from './grid';
import type { Range } from './model';
import type { Sheet } from './sheet';

const SUM_COLUMNS: (Column | null)[] = ['budget', 'ceiling', 'estimate', 'award', 'price'];
const SUM_WITH_UNIT = /^(?:[^\d]{0,6}:|人民币|约|[¥￥])*\d[\d,.]* ?\(?万?元/;
const BARE_SUM = /^[¥￥]?(?:[1-9]\d{4,9}|\d{1,3}(?:,\d{3})+)(?:\.\d+)?$|^\d+\.\d+$/;

const ROMAN = ['Ⅰ', 'Ⅱ', 'Ⅲ', 'Ⅳ', 'Ⅴ', 'Ⅵ'];
const LONGEST_SERIAL = 5;

/** `2`, `二`, `Ⅱ`, `标项二`. */
function serialOf(text: string): number | null {
  const ofLot = text.length <= LONGEST_SERIAL && /[包标]/.test(text) ? Number(lotKey(text)) : 0;
  return Number(text) || ofLot || ROMAN.indexOf(text) + 1 || parseChineseNumber(text.slice(0, 4));
}

/** Empty cells vanish and long ones split, so rows are found by their supplier or serial number, not by counting. */
export function rowsOf(sheet: Sheet, headings: Heading[], cells: Range[]): { row: Row; isLoose: boolean }[] {
  const width = headings.length;
  const namePlace = headings.findIndex(({ column }) => column && NAME_COLUMNS.includes(column));
  const texts = cells.map((cell) => sheet.slice(cell));
  const isNumbered = serialOf(texts[0] ?? '') === 1;
  const isCounted = namePlace < 0 && !isNumbered;
  let serial = 1;
  let lastStart = -width;
  const starts = texts.flatMap((text, index) => {
    const start = index - Math.max(namePlace, 0);
    if (start - lastStart < Math.min(width, Math.max(2, width - 2))) return [];
    const isStart = isCounted
      ? index === 0 || (index % width === 0 && cells.length % width === 0)
      : namePlace >= 0
        ? looksLikeName(text) && (serial > 1 || start <= 2)
        : serialOf(text) === serial && /\d/.test(text) === /\d/.test(texts[0] ?? '');
    if (!isStart) return [];
    serial++;
    return (lastStart = start);
  });
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? cells.length;
    const row = headings.map((_, place) => (start + place < end ? cells[start + place] : undefined));
    const isLoose = end - start !== width;
    return { row: isLoose ? withSums(sheet, headings, row, cells.slice(Math.max(start, 0), end)) : row, isLoose };
  });
}

/** Where a row's cells have slipped, its sums are known by their form, if there are as many as the table has columns for. */
function withSums(sheet: Sheet, headings: Heading[], row: Row, cells: Range[]): Row {
  const places = headings.flatMap(({ column }, place) => (SUM_COLUMNS.includes(column) ? place : []));
  const unsure = row.map((cell, place) => (places.includes(place) ? undefined : cell));
  if (headings.some((heading) => sheet.slice(heading).includes('单价'))) return unsure;
  const written = (cell: Range): string => sheet.text.slice(cell.start, cell.end + 3);
  const sums = [
    cells.filter((cell) => SUM_WITH_UNIT.test(written(cell))),
    cells.filter((cell) => BARE_SUM.test(sheet.slice(cell))),
  ].find(({ length }) => length > 0);
  // Rows that ran together hold more sums than one has.
  if (sums && sums.length > places.length && cells.length >= headings.length * 2) return unsure;
  if (sums?.length !== places.length) return row;
  return row.map((cell, place) => sums[places.indexOf(place)] ?? cell);
}
