import { linesOf, type Block, type Box, type Line, type Page, type Run } from './page';
import { cellsOf, framesOf, holds, type Frame, type RuledCell } from './ruled';
import { unruledTables } from './unruled';

const WIDEST_PADDING = 12;
const DEEPEST_TABLE = 8;

/** A page's lines and tables from the top down. Its lines' room is not known yet. */
export function blocksOf({ runs, rules }: Page, page: number): Block[] {
  return blocksIn(runs, framesOf(rules), { page, depth: 0, roomOf: () => Infinity });
}

interface Place {
  page: number;
  depth: number;
  roomOf(line: Run): number;
}

function blocksIn(runs: Run[], frames: Frame[], place: Place): Block[] {
  const blocks: Block[] = [];
  let rest = runs;
  for (const frame of place.depth < DEEPEST_TABLE ? frames : []) {
    const inside = rest.filter((run) => holds(frame, run));
    const cells = inside.length > 0 ? cellsOf(frame, inside) : [];
    // One box is a frame round ordinary text.
    if (cells.length < 2) continue;
    rest = rest.filter((run) => !holds(frame, run));
    const padding = paddingOf(cells);
    const filled = cells.map(({ runs: own, ...cell }) => {
      const inner = frames.filter((other) => other !== frame && encloses(cell, other));
      const roomOf = (line: Run): number => roomIn(cell, padding, line);
      return { ...cell, blocks: blocksIn(own, inner, { page: place.page, depth: place.depth + 1, roomOf }) };
    });
    blocks.push({ page: place.page, baseline: frame.top, cells: filled });
  }
  const { tables, loose } = unruledTables(rest, place.page);
  const lines = linesOf(loose).map((line): Line => ({ ...line, page: place.page, room: place.roomOf(line) }));
  return [...blocks, ...tables, ...lines].sort((a, b) => a.baseline - b.baseline);
}

const encloses = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left && inner.right <= outer.right && inner.top < outer.bottom && outer.top < inner.bottom;

function paddingOf(cells: RuledCell[]): number {
  const gaps = cells.flatMap(({ left, runs }) => runs.map((run) => run.left - left));
  return gaps.reduce((least, gap) => Math.min(least, gap), WIDEST_PADDING);
}

function roomIn(cell: Box, padding: number, line: Run): number {
  const [before, after] = [line.left - cell.left - padding, cell.right - padding - line.right];
  // Text that is centred or set to the right has its room before it too.
  return before > after - line.size / 4 ? before + after : after;
}
