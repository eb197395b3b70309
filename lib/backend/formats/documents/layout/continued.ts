import { boundsOf, isTable, NEAR, type Block, type Cell, type Table } from './page';
import { runsOn } from './wrapping';

/** A figure, or a name with its points. Two of them in a column are two rows. */
const NUMBER = /^[\d,.]+分?$|^[^，。；]{2,20}[(（][\d.]+分[)）]$/;

const textOf = (blocks: Block[]): string =>
  blocks
    .map((block) => (isTable(block) ? block.cells.map((cell) => textOf(cell.blocks)).join('') : block.text))
    .join('');

const isNear = (one: number, other: number): boolean => Math.abs(one - other) <= NEAR;
const inSameColumn = (one: Cell, other: Cell): boolean =>
  isNear(one.left, other.left) && isNear(one.right, other.right);

/** The cells of a table that may go on over several pages, as if the page were endless. */
export class LongTable {
  readonly cells: Cell[] = [];
  /** The cells that reach the end of the last page. */
  private foot: Cell[] = [];
  private readonly header: string;
  private page: number;

  constructor(first: Table) {
    this.page = first.page;
    this.header = textOf(topRowOf(first.cells).flatMap(({ blocks }) => blocks));
    this.add(first.cells, []);
  }

  /** Takes the table that follows it, if that is its rest. */
  take(next: Table): boolean {
    const [above, whole] = [boundsOf(this.foot), boundsOf(next.cells)];
    if (next.page !== this.page + 1 || !isNear(above.left, whole.left) || !isNear(above.right, whole.right))
      return false;
    const repeated = topRowOf(next.cells);
    const isRepeated = this.header !== '' && textOf(repeated.flatMap(({ blocks }) => blocks)) === this.header;
    const rest = isRepeated ? next.cells.filter((cell) => !repeated.includes(cell)) : next.cells;
    const shift = above.bottom - boundsOf(rest).top;
    const cells = rest.map((cell) => ({ ...cell, top: cell.top + shift, bottom: cell.bottom + shift }));
    const pairs = topRowOf(cells).flatMap((lower) => {
      const upper = this.foot.find((cell) => inSameColumn(cell, lower));
      return upper ? [{ upper, lower }] : [];
    });
    // Another table, of the same width.
    if (pairs.length === 0 && topRowOf(cells).length > 1 && this.foot.length > 1) return false;

    const cut = cutCells(pairs);
    for (const { upper, lower } of cut) {
      upper.bottom = lower.bottom;
      upper.blocks.push(...lower.blocks);
    }
    this.add(
      cells.filter((cell) => !cut.some(({ lower }) => lower === cell)),
      cut.map(({ upper }) => upper),
    );
    this.page = next.page;
    return true;
  }

  private add(cells: Cell[], grown: Cell[]): void {
    this.cells.push(...cells);
    const last = [...grown, ...cells];
    const { bottom } = boundsOf(last);
    if (last.length > 0) this.foot = last.filter((cell) => isNear(cell.bottom, bottom));
  }
}

function topRowOf(cells: Cell[]): Cell[] {
  const { top } = boundsOf(cells);
  return cells.filter((cell) => isNear(cell.top, top)).sort((a, b) => a.left - b.left);
}

interface Pair {
  upper: Cell;
  lower: Cell;
}

/** A sentence that fills its last line on one page and ends on the next. The row's name may then be cut as well. */
function isMidSentence({ upper, lower }: Pair): boolean {
  const [last, next] = [upper.blocks.at(-1), lower.blocks[0]];
  if (!last || !next || isTable(last) || isTable(next)) return false;
  return /[，、：]/.test(textOf(upper.blocks)) && /[。；]/.test(textOf(lower.blocks)) && runsOn(last, next, Infinity);
}

/** The cells that the page's end cut in two. A browser leaves them open; Word closes them, and leaves the rest blank. */
function cutCells(pairs: Pair[]): Pair[] {
  const isBlank = ({ lower }: Pair): boolean => lower.blocks.length === 0;
  const twoNumbers = pairs.some(({ upper, lower }) =>
    [upper, lower].every(({ blocks }) => NUMBER.test(textOf(blocks))),
  );
  const open = pairs.filter(({ lower }) => lower.isOpen);
  if (open.length > 0 && (open.length < pairs.length || !twoNumbers)) return open;
  const lastRow = Math.max(...pairs.map(({ upper }) => upper.top));
  const key = pairs.find(({ upper }) => isNear(upper.top, lastRow) && upper.blocks.length > 0);
  if (((key && isBlank(key)) || pairs.some(isMidSentence)) && !twoNumbers) return pairs;
  // Only the cells on the left go on, which span several rows.
  return pairs.slice(
    0,
    Math.max(
      pairs.findIndex((pair) => !isBlank(pair)),
      0,
    ),
  );
}
