import { type Appetite, appetiteOf, type Form, formOf, MISFIT } from './cell-forms';
import { NAME_COLUMNS, SUM_COLUMNS } from './columns';
import type { Heading, Row } from './grid';
import type { Range } from './model';
import type { Sheet } from './sheet';

const NEW_ROW = -1;
/** The search ends once every reading has fallen this far behind the best. */
const HOPELESS = 12;

export interface Alignment {
  headings: Heading[];
  rows: TextRow[];
  score: number;
}

interface TextRow {
  row: Row;
  isLoose: boolean;
}

/** A piece of text placed in a column, after the best placing of those before it. */
interface Placing {
  score: number;
  place: number;
  piece: Range;
  form: Form;
  move: 'sameCell' | 'nextCell' | 'nextRow';
  previous: Placing | null;
}

/**
 * Rebuilds rows from the pieces that follow a run of headings. Empty cells vanish and long ones split, so counting
 * cannot do it. It takes the alignment in which the pieces' forms best fit their columns, and ends where that is best.
 */
export function rowsOf(sheet: Sheet, headings: Heading[], pieces: Iterable<Range>): Alignment {
  const hasNames = headings.some(({ column }) => column && NAME_COLUMNS.includes(column));
  const appetites = headings.map(({ column }) => appetiteOf(column, hasNames));
  // What it costs to leave all columns before each place empty.
  const gaps = [0];
  for (const { empty } of appetites) gaps.push((gaps.at(-1) ?? 0) + empty);
  const closed = ({ score, place }: Placing): number => score + (gaps.at(-1) ?? 0) - (gaps[place + 1] ?? 0);
  let placings: Placing[] = [];
  let best: Placing | null = null;
  for (const piece of pieces) {
    const rowEnd = bestOf(placings, closed);
    const start = { score: rowEnd ? closed(rowEnd) + NEW_ROW : 0, previous: rowEnd };
    placings = place(piece, formOf(sheet.slice(piece).trim()), appetites, gaps, placings, start);
    best = bestOf(best ? [best, ...placings] : placings, closed);
    if (best && placings.every(({ score }) => score < closed(best as Placing) - HOPELESS)) break;
  }
  const score = best ? closed(best) : 0;
  return {
    headings,
    score,
    rows: best && score > 0 ? withSharedNames(sheet, headings, untilProse(sheet, rowsUpTo(best, appetites))) : [],
  };
}

function bestOf(placings: Placing[], scoreOf: (placing: Placing) => number): Placing | null {
  return placings.reduce<Placing | null>((best, each) => (best && scoreOf(best) >= scoreOf(each) ? best : each), null);
}

/** The best way to put a piece in each column. */
function place(
  piece: Range,
  form: Form,
  appetites: Appetite[],
  gaps: number[],
  before: Placing[],
  rowStart: Pick<Placing, 'score' | 'previous'>,
): Placing[] {
  let from: Pick<Placing, 'score' | 'previous' | 'move'> = { ...rowStart, move: 'nextRow' };
  return appetites.map(({ opens, goesOn }, place) => {
    const [left, same, gap] = [before[place - 1], before[place], gaps[place] ?? 0];
    if (left && left.score - gap >= from.score) from = { score: left.score - gap, previous: left, move: 'nextCell' };
    const opening = from.score + gap + (opens[form] ?? MISFIT);
    const goingOn = same ? same.score + (goesOn[form] ?? MISFIT) : -Infinity;
    return same && goingOn > opening
      ? { score: goingOn, place, piece, form, move: 'sameCell', previous: same }
      : { score: opening, place, piece, form, move: from.move, previous: from.previous };
  });
}

function rowsUpTo(last: Placing, appetites: Appetite[]): TextRow[] {
  const path: Placing[] = [];
  for (let each: Placing | null = last; each; each = each.previous) path.push(each);
  const rows: TextRow[] = [];
  for (const { move, place, piece, form } of path.reverse()) {
    if (move === 'nextRow') rows.push({ row: appetites.map(() => undefined), isLoose: false });
    const current = rows.at(-1);
    if (!current) continue;
    if (move === 'sameCell' || appetites[place]?.opens[form] === undefined) current.isLoose = true;
    current.row[place] = { start: current.row[place]?.start ?? piece.start, end: piece.end };
  }
  return rows.map(({ row, isLoose }) => ({ row, isLoose: isLoose || row.includes(undefined) }));
}

/** A sentence in a nearly empty row is the text below the table, whose figures only chance to fit. */
function untilProse(sheet: Sheet, rows: TextRow[]): TextRow[] {
  const isSentence = (cell: Range): boolean => sheet.slice(cell).includes('。') && formOf(sheet.slice(cell)) !== 'firm';
  const end = rows.findIndex(({ row }, index) => {
    const cells = row.flatMap((cell) => cell ?? []);
    return index > 0 && cells.length * 2 <= row.length && cells.some(isSentence);
  });
  return end < 0 ? rows : rows.slice(0, end);
}

/**
 * A row with a sum and no supplier stood beside the supplier above it, in a cell that spanned both.
 * A lone figure under both 单价 and 金额 is the unit price: then the sum's cell spanned the rows too.
 */
function withSharedNames(sheet: Sheet, headings: Heading[], rows: TextRow[]): TextRow[] {
  const name = headings.findIndex(({ column }) => column && NAME_COLUMNS.includes(column));
  const sum = headings.findLastIndex(({ column }) => SUM_COLUMNS.some((each) => each === column));
  const unitPrice = headings.findIndex(({ column }) => column === 'unitPrice');
  rows.forEach(({ row }, index) => {
    if (index > 0 && !row[name] && rows[0]?.row[unitPrice] && !row[unitPrice]) row[sum] = undefined;
    const isItem = row.filter(Boolean).length > 2 && !row.some((cell) => cell && /^[合总小]计/.test(sheet.slice(cell)));
    if (name >= 0 && row[sum] && isItem) row[name] ??= rows[index - 1]?.row[name];
  });
  return rows;
}
