import { LOT_MARK } from '@/lib/backend/reading/titles/lot-marks';
import { looksLikeName } from '../values/name';
import { columnOf } from './columns';
import { type Grid, gridOf, type Heading } from './grid';
import type { Range } from './model';
import { Break, type Sheet } from './sheet';

const NAMES_ROW =
  /(?:(?:中标|成交|中选)?候选(?:人|供应商|单位)|(?:中标|成交)(?:人|供应商|单位)|投标人|单位)(?:名称|全称)?|名称|第[二三]名/g;
const LOTS = new RegExp(`(?:${LOT_MARK} ?){2,12}$|[包段]号?1 2[ \\d]{0,16}$`);
const RANKS = /(?:第[一二三四五1-5](?:名|(?:中标|成交|中选)?候选人)){2,5}$/;
const PRICE = /^[¥￥]?\d[\d,.]*(?:万?元|%)?$/;
const MOST_GRIDS = 50;
const MOST_ABREAST = 12;
const LONGEST_CELL = 200;
const CELLS_TO_PRICES = 24;

/** Recovers, from plain text, the tables in which candidates stood side by side: `名称 甲 乙 报价 90 95`. */
export function sideGridsOfText(sheet: Sheet): Grid[] {
  const grids: Grid[] = [];
  for (const { index, 0: words } of sheet.matches(NAMES_ROW)) {
    const end = index + words.length;
    if (grids.length >= MOST_GRIDS) break;
    if (!sheet.breakBefore(end) || sheet.text[end] === ':') continue;
    // The row of ranks may be all that heads the names.
    const onlyRanks = RANKS.exec(sheet.before(end, 40))?.[0];
    if (!onlyRanks && !sheet.breakBefore(index)) continue;
    const ranks = onlyRanks?.slice(0, -words.length) ?? RANKS.exec(sheet.before(index, 40))?.[0] ?? '';
    const isOfLots =
      !ranks &&
      columnOf(words) === 'winner' &&
      LOTS.test(sheet.before(index, 60).replace(/(?<=[包段])(?=第?[一二三四五六七八九十])/g, ' '));
    if (!ranks && !isOfLots && !words.includes('候选')) continue;
    const names = cellsWhile(sheet, end, MOST_ABREAST, looksLikeName);
    if (names.length < 2) continue;
    const heading: Heading = { start: index - ranks.length, end, column: isOfLots ? 'winner' : 'candidate' };
    const prices = pricesAfter(sheet, names);
    const rows = names.map((name, place) => (prices ? [name, prices.cells[place]] : [name]));
    grids.push(gridOf(prices ? [heading, prices.heading] : [heading], rows));
  }
  return grids;
}

function pricesAfter(sheet: Sheet, names: Range[]): { heading: Heading; cells: Range[] } | null {
  const cells = cellsWhile(sheet, names.at(-1)?.end ?? 0, CELLS_TO_PRICES, () => true);
  const label = cells.find((cell) => /price|award/.test(columnOf(sheet.slice(cell)) ?? ''));
  if (!label) return null;
  const end = label.end + (sheet.matchAt(/\([^()]{1,8}\)/y, label.end)?.[0].length ?? 0);
  const prices = cellsWhile(sheet, end, names.length, (text) => PRICE.test(text));
  return prices.length === names.length ? { heading: { ...label, end, column: 'price' }, cells: prices } : null;
}

function cellsWhile(sheet: Sheet, from: number, most: number, fits: (text: string) => boolean): Range[] {
  const cells: Range[] = [];
  for (let start = from; start < sheet.text.length && cells.length < most;) {
    if (sheet.text[start] === ' ') start++;
    const cell = { start, end: sheet.nextBreak(start, Break.blank, start + LONGEST_CELL) };
    if (!fits(sheet.slice(cell))) break;
    cells.push(cell);
    start = cell.end;
  }
  return cells;
}
