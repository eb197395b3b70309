import { escapeText, type MarkupCell } from '../markup';
import { linesOf, unwrap, type Box, type PdfPage, type Run } from './page';

export interface PdfTable {
  top: number;
  /** The positions of its upright rules. */
  edges: number[];
  rows: MarkupCell[][];
}

type Cell = Box & { runs: Run[] };

const NEAR = 3;

/** Parts a page's text into the tables that its rules enclose, and the rest. */
export function findTables({ runs, rules }: PdfPage): { tables: PdfTable[]; loose: Run[] } {
  const upright = rules.filter((rule) => rule.bottom - rule.top > rule.right - rule.left);
  // An underline is no border: a border ends at upright rules.
  const level = rules.filter((rule) => !upright.includes(rule) && upright.some((side) => touches(rule, side)));
  const cells = new Map<string, Cell>();
  const loose: Run[] = [];
  for (const run of runs) {
    const box = boxAround(run, upright, level);
    const key = JSON.stringify(box);
    if (box) cells.set(key, { ...box, runs: [...(cells.get(key)?.runs ?? []), run] });
    else loose.push(run);
  }

  const groups: Cell[][] = [];
  let bottom = -Infinity;
  for (const cell of [...cells.values()].sort((a, b) => a.top - b.top)) {
    if (cell.top > bottom + NEAR) groups.push([]);
    groups.at(-1)?.push(cell);
    bottom = Math.max(bottom, cell.bottom);
  }
  // One box is a frame round ordinary text.
  const framed = groups.filter((group) => group.length === 1).flatMap(([cell]) => cell?.runs ?? []);
  return { tables: groups.filter((group) => group.length > 1).map(toTable), loose: [...loose, ...framed] };
}

function touches(level: Box, side: Box): boolean {
  const atEnd = Math.abs(side.left - level.left) <= NEAR || Math.abs(side.right - level.right) <= NEAR;
  return atEnd && side.top <= level.top + NEAR && side.bottom >= level.bottom - NEAR;
}

function boxAround({ left, right, baseline, size }: Run, upright: Box[], level: Box[]): Box | null {
  const [x, y] = [Math.min(left + size / 2, (left + right) / 2), baseline - size / 3];
  const xs = upright.filter((rule) => rule.top <= y && rule.bottom >= y).map((rule) => rule.left);
  const ys = level.filter((rule) => rule.left <= x && rule.right >= x).map((rule) => rule.top);
  const box = {
    left: Math.max(...xs.filter((each) => each <= x)),
    right: Math.min(...xs.filter((each) => each > x)),
    top: Math.max(...ys.filter((each) => each <= y)),
    bottom: Math.min(...ys.filter((each) => each > y)),
  };
  return Object.values(box).every(Number.isFinite) ? box : null;
}

function distinct(positions: number[]): number[] {
  return positions.sort((a, b) => a - b).filter((each, index) => each - (positions[index - 1] ?? -Infinity) > NEAR);
}

function toTable(cells: Cell[]): PdfTable {
  const xs = distinct(cells.flatMap(({ left, right }) => [left, right]));
  const ys = distinct(cells.flatMap(({ top, bottom }) => [top, bottom]));
  const indexIn = (edges: number[], position: number): number => edges.findLastIndex((edge) => edge <= position);
  const grid = ys.slice(1).map(() => xs.slice(1).map((): MarkupCell | null => ({ html: '', rows: 1, columns: 1 })));
  for (const cell of cells) {
    const [row, column] = [indexIn(ys, cell.top), indexIn(xs, cell.left)];
    const [rows, columns] = [indexIn(ys, cell.bottom) - row, indexIn(xs, cell.right) - column];
    for (const covered of grid.slice(row, row + rows)) covered.fill(null, column, column + columns);
    grid[row]?.splice(column, 1, { html: escapeText(cellText(cell)), rows, columns });
  }
  return { top: ys[0] ?? 0, edges: xs, rows: grid.map((row) => row.filter((cell) => cell !== null)) };
}

/** A line that leaves room for more was ended by its writer; a full one only wrapped. */
function cellText({ runs, left, right }: Cell): string {
  const lines = linesOf(runs);
  return lines.reduce((text, line, index) => {
    const before = lines[index - 1];
    const ended = before && right - left - (before.right - before.left) > 3 * before.size;
    return ended ? `${text}\n${line.text}` : unwrap(text, line.text);
  }, '');
}
