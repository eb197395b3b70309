import { areLevel, joinRuns, linesOf, type Cell, type Run, type Table } from './page';

/** The lines of one cell. */
type Stack = Run[];
type Row = Stack[];

/** Such a table has no borders to measure, so its cells stand on a grid of this size. */
const STEP = 100;
const LIST_MARK = /^[(（]?[\d.一二三四五六七八九十a-z]{1,8}[)）、.]?$|^\P{L}$/u;

const leftOf = (stack: Stack): number => Math.min(...stack.map(({ left }) => left));
const rightOf = (stack: Stack): number => Math.max(...stack.map(({ right }) => right));
const baselinesOf = (row: Row): number[] => row.flat().map(({ baseline }) => baseline);

/**
 * Finds tables that have no upright rules. A program writes a table cell by cell, so the next cell shows as a step to
 * the right that does not go down.
 */
export function unruledTables(runs: Run[], page: number): { tables: Table[]; loose: Run[] } {
  const pieces = piecesOf(runs);
  const groups: Row[][] = [];
  for (const row of rowsOf(pieces)) {
    const above = groups.at(-1)?.at(-1);
    const [last, first] = [above?.at(-1)?.at(-1), row[0]?.[0]];
    const gap = Math.min(...baselinesOf(row)) - Math.max(...baselinesOf(above ?? []));
    const follows = last && first && pieces[pieces.indexOf(last) + 1] === first && gap > 0 && gap < 5 * first.size;
    if (follows) groups.at(-1)?.push(row);
    else groups.push([row]);
  }
  const found = groups.map((rows) => ({ rows, table: tableOf(rows, page) }));
  const taken = new Set(found.flatMap(({ rows, table }) => (table ? rows.flat(2) : [])));
  return { tables: found.flatMap(({ table }) => table ?? []), loose: pieces.filter((piece) => !taken.has(piece)) };
}

/** Stretches of a line with no wide gap in them. A label that is spaced out stays whole. */
function piecesOf(runs: Run[]): Run[] {
  const pieces: Run[] = [];
  for (const run of runs) {
    const last = pieces.at(-1);
    const gap = last && areLevel(last, run) ? (run.left - last.right) / run.size : Infinity;
    const isSpacedOut =
      gap < 5 && /^(?:\p{sc=Han}\s*){1,3}$/u.test(last?.text ?? '') && /^\p{sc=Han}[:：]/u.test(run.text);
    if (last && gap > -0.3 && (gap < 0.7 || isSpacedOut)) pieces[pieces.length - 1] = joinRuns(last, run);
    else pieces.push(run);
  }
  return pieces;
}

const isBeside = (last: Run, next: Run): boolean =>
  next.left >= last.right && next.baseline < last.baseline + last.size / 2;

function isUnder(above: Run, below: Run): boolean {
  const drop = (below.baseline - above.baseline) / above.size;
  return drop > 0.5 && drop < 2.4 && below.left < above.right + above.size && above.left < below.right + above.size;
}

function rowsOf(pieces: Run[]): Row[] {
  const rows: Row[] = [];
  let free = 0;
  for (let start = 0; start < pieces.length; start++) {
    const first = pieces.slice(start, start + 1);
    const row: Row = [first];
    let end = start + 1;
    for (let next; (next = pieces[end]); end++) {
      const [cell = [], before] = [row.at(-1), row.at(-2)];
      const last = cell.at(-1) ?? next;
      if (isBeside(last, next)) row.push([next]);
      else if (before && isUnder(last, next) && next.left >= rightOf(before)) cell.push(next);
      else break;
    }
    const [, second] = row;
    if (!second) continue;
    // The first cell's earlier lines reach up as far as the other cells do, or as far as centring puts them.
    const levels = baselinesOf([second]);
    const mirrored = Math.min(...levels) + Math.max(...levels) - (first[0]?.baseline ?? 0);
    const top = Math.min(mirrored, ...baselinesOf(row));
    for (let at = start - 1, above; at >= free && (above = pieces[at]); at--) {
      if (!isUnder(above, first[0] ?? above) || above.right > leftOf(second) || above.baseline < top - above.size / 2)
        break;
      first.unshift(above);
    }
    rows.push(row);
    [free, start] = [end, end - 1];
  }
  return rows;
}

/** Null unless the rows line up in columns. */
function tableOf(rows: Row[], page: number): Table | null {
  const count = Math.max(...rows.map(({ length }) => length));
  const full = rows.filter(({ length }) => length === count);
  const columns = Array.from({ length: count }, (_, index) => {
    const stack = full.flatMap((row) => row[index] ?? []);
    return { left: leftOf(stack), right: rightOf(stack) };
  });
  if (columns.some(({ left }, index) => left < (columns[index - 1]?.right ?? -Infinity))) return null;
  if (count === 2 && full.every(([first]) => LIST_MARK.test(first?.[0]?.text ?? ''))) return null;
  if (rows.length === 1 && (count === 2 || full.flat().every(({ length }) => length === 1))) return null;

  const cells = rows.flatMap((row, index) => {
    const stacks = columns.map((): Stack => []);
    for (const stack of row) {
      const column = columns.findIndex(({ right }) => right > leftOf(stack));
      stacks.at(column)?.push(...stack);
    }
    return columns.map(({ left, right }, column): Cell => {
      const lines = linesOf(stacks[column] ?? []);
      const blocks = lines.map((line) => ({ ...line, page, room: right - left - (line.right - line.left) }));
      const box = { left: column * STEP, right: (column + 1) * STEP, top: index * STEP, bottom: (index + 1) * STEP };
      return { ...box, blocks, isOpen: false };
    });
  });
  return { page, baseline: Math.min(...baselinesOf(rows[0] ?? [])), cells };
}
