import { NAME_ENDING } from '../values/name-kinds';
import { NAME_COLUMNS, SUM_COLUMNS } from './columns';
import { type Grid, gridOf, type Heading } from './grid';
import { hasLostRow, hasLostSum } from './lost-rows';
import type { Range } from './model';
import { Break, type Sheet } from './sheet';
import { sideGridsOfText } from './side-grids';
import { tabbedRows } from './tabbed-rows';
import { headingRuns, type Run } from './text-headings';
import { type Alignment, rowsOf } from './text-rows';

const SECTION = /[一二三四五六七八九十]{1,2}[、.]|[备]?注:|[-#•*]+(?!\d)[^-]|(?:合同|采购)包\d+[(:]/y;
/** What belongs to the piece before it: a unit, a note, the end of a firm's name. */
const TAIL = new RegExp(
  `\\(?万?元\\)?|(?<=20\\d\\d)年.{0,12}|(?<=\\d)[月日].{0,20}|\\((?![一二三四五六七八九十]\\))[^()\\d][^()]{0,40}\\)|(?<!公司)${NAME_ENDING}|.{0,3}分公司`,
  'y',
);
const ROLE_FIRST = /\((?:联合体)?(?:主|牵头[人方])\)[^()]{4}/y;
const LONE_SUM = /^[¥￥≤]?\d[\d,.]{1,16}(?:万?元)?$/;
/** What a notice goes on to, and no cell holds. */
const NEXT_PART =
  /^[一二三四五六七八九十]{1,2}[、.].{0,10}(?:获取|报名|需求|递交|联系|评[审标委]|专家|小组|代理|公告|标的|明细|资格|中标|成交|其[他它])|时间:|电话|联系人/;
const LONGEST_REST = 1500;
const MOST_PIECES = 3000;
const MOST_GRIDS = 200;

/** Recovers the tables of plain text, whose cells a collector has left between tabs, blanks or line breaks. */
export function gridsOfText(sheet: Sheet): Grid[] {
  const abreast = sideGridsOfText(sheet);
  const isApart = ({ start, headings }: Grid): boolean =>
    abreast.every((side) => start >= side.end || (headings.at(-1)?.end ?? 0) <= side.start);
  const runs = headingRuns(sheet).slice(0, MOST_GRIDS);
  const grids = runs.flatMap((run, index) => {
    const next = runs.find(({ headings }, at) => at > index && opensTable(headings));
    const limit = next?.headings[0]?.start ?? sheet.text.length;
    const grid = gridUnder(sheet, run, limit);
    return grid ? { ...grid, isCutShort: hasLostRow(sheet, grid, limit) || hasLostSum(sheet, grid, limit) } : [];
  });
  const outer = grids.filter(({ start }, index) => start >= (grids[index - 1]?.end ?? 0));
  return [...abreast, ...outer.filter(isApart)].sort((a, b) => a.start - b.start);
}

const opensTable = (headings: Heading[]): boolean =>
  headings.length > 2 || (headings.length === 2 && headings[0]?.column === 'serial');

function gridUnder(sheet: Sheet, { headings: known, before, after }: Run, limit: number): Grid | null {
  const byLine = known.slice(1).filter(({ start }) => sheet.breakBefore(start) >= Break.line).length * 2;
  const strength = byLine >= known.length - 1 ? Break.line : Break.blank;
  const pieces = (headings: Heading[]): Generator<Range> => piecesFrom(sheet, headings, limit, strength);
  const isTabbed = known.length > 1 && known.slice(1).every(({ start }) => sheet.breakBefore(start) === Break.cell);
  const tabbed = isTabbed && tabbedRows(sheet, known, [...pieces(known)]);
  if (tabbed) return gridOf(known, tabbed);

  const plain = withSerial(sheet, known);
  const isNumbered = plain[0]?.column === 'serial' || plain[0]?.column === 'lot';
  if (plain.length < (strength === Break.line || isNumbered ? 2 : 3)) return null;
  let best = rowsOf(sheet, plain, pieces(plain));
  // Where the first row does not come out even, words beside the run may be headings, or its first only a caption.
  const widened = after.map((_, index) => [...known, ...after.slice(0, index + 1)]);
  const others = [
    ...widened,
    ...(before.length > 0 ? [[...before, ...known]] : []),
    ...(known.length > 3 ? [known.slice(1)] : []),
  ];
  for (const headings of best.rows[0]?.isLoose === false ? [] : others) {
    const other = rowsOf(sheet, headings, pieces(headings));
    if (isFilled(other) && (!isFilled(best) || (other.score > best.score && other.rows[0]?.isLoose === false)))
      best = other;
  }
  if (!isFilled(best)) return null;
  return gridOf(
    best.headings,
    best.rows.map(({ row }) => row),
    best.rows.flatMap(({ row, isLoose }) => (isLoose ? [row] : [])),
  );
}

function isFilled({ headings: { length }, rows }: Alignment): boolean {
  return (rows[0]?.row.filter(Boolean).length ?? 0) >= Math.max(2, Math.min(4, length / 2));
}

/** The column that numbers a list of suppliers often has no heading. */
function withSerial(sheet: Sheet, headings: Heading[]): Heading[] {
  const [first, end] = [headings[0], headings.at(-1)?.end ?? 0];
  const isNumbered = sheet.text[end] === '1' && sheet.breakBefore(end + 1) > Break.none;
  if (!first?.column || !isNumbered || !NAME_COLUMNS.includes(first.column)) return headings;
  return [{ start: first.start, end: first.start, column: 'serial' }, ...headings];
}

function* piecesFrom(sheet: Sheet, headings: Heading[], limit: number, strength: number): Generator<Range> {
  const hasSums = headings.some(({ column }) => SUM_COLUMNS.some((each) => each === column));
  for (let [start, count] = [headings.at(-1)?.end ?? 0, 0]; start < limit && count < MOST_PIECES; count++) {
    if (sheet.text[start] === ' ') start++;
    start = pastNote(sheet, start, limit);
    if (sheet.matchAt(SECTION, start) && !(hasSums && leadsToSum(sheet, start, limit))) return;
    let end = sheet.nextBreak(start, strength, limit);
    while (end < limit && sheet.breakBefore(end) < Break.cell && isTail(sheet, end, strength))
      end = sheet.nextBreak(end, strength, limit);
    yield { start, end };
    start = end;
  }
}

/** A cell may have notes and numbered parts of its own. A sum alone on a line below shows that the table goes on. */
function leadsToSum(sheet: Sheet, from: number, limit: number): boolean {
  for (let start = from; start < Math.min(limit, from + LONGEST_REST);) {
    const end = sheet.nextBreak(start, Break.line, limit);
    const line = sheet.text.slice(start, end).trim();
    if (LONE_SUM.test(line) && !sheet.matchAt(/[、.)]/y, end)) return true;
    if (NEXT_PART.test(line)) return false;
    start = end;
  }
  return false;
}

/** A note on a line of its own between two rows does not end their table. */
function pastNote(sheet: Sheet, start: number, limit: number): number {
  if (!sheet.matchAt(/备?注:/y, start)) return start;
  const end = sheet.nextBreak(start, Break.line, limit);
  const number = sheet.matchAt(/ ?(?:[2-9]|\d\d)/y, end)?.[0];
  const isRow = number && sheet.breakBefore(end + number.length) && !sheet.matchAt(/[.、)]/y, end + number.length);
  return isRow ? end + number.length - number.trim().length : start;
}

function isTail(sheet: Sheet, at: number, strength: number): boolean {
  const role = sheet.matchAt(ROLE_FIRST, at)?.[0];
  if (role && !sheet.breakBefore(at + role.length - 4)) return false;
  const tail = sheet.matchAt(TAIL, at)?.[0];
  return !!tail && sheet.nextBreak(at, strength, at + tail.length) === at + tail.length;
}
