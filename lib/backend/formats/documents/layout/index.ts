import { recognised } from '@/lib/domain/recognised';
import { escapeText, tableOf, type MarkupCell } from '../markup';
import { blocksOf } from './blocks';
import { LongTable } from './continued';
import { dropRunningLines, measureRoom } from './margins';
import { distinct, isTable, type Block, type Cell, type Line, type Page } from './page';
import { runsOn, unwrap } from './wrapping';

/** The pages as HTML. Wrapped lines and cut tables are joined again, so that no name, sum or row stays in two. */
export function layOut(pages: Page[]): string {
  const laid = pages.map((page, number) => ({ ...page, blocks: blocksOf(page, number) }));
  dropRunningLines(laid);
  measureRoom(laid);
  const parts: { isScan?: boolean; blocks: Block[] }[] = [];
  for (const { isScan, blocks } of laid) {
    const last = parts.at(-1);
    if (last && last.isScan === isScan) last.blocks.push(...blocks);
    else parts.push({ isScan, blocks });
  }
  return parts
    .map(({ isScan, blocks }) => {
      const html = joined(blocks).map((part) =>
        typeof part === 'string' ? `<p>${escapeText(part)}</p>` : htmlOf(part),
      );
      return isScan && html.length > 0 ? recognised(html.join('\n')) : html.join('\n');
    })
    .join('\n');
}

/** Whole paragraphs and whole tables. */
function joined(blocks: Block[]): (string | LongTable)[] {
  const lineAt = (index: number): Line | undefined => {
    const block = blocks[index];
    return block && !isTable(block) ? block : undefined;
  };
  const pitchAbove = (index: number): number => {
    const [upper, lower] = [lineAt(index - 1), lineAt(index)];
    const isAlike = upper && lower && upper.page === lower.page && Math.abs(upper.size - lower.size) < 1;
    return isAlike ? Math.max(lower.baseline - upper.baseline, lower.size) : Infinity;
  };
  const parts: (string | LongTable)[] = [];
  for (const [index, block] of blocks.entries()) {
    const [last, line] = [parts.at(-1), lineAt(index - 1)];
    if (isTable(block)) {
      if (!(last instanceof LongTable && last.take(block))) parts.push(new LongTable(block));
    } else if (
      typeof last === 'string' &&
      line &&
      runsOn(line, block, Math.min(pitchAbove(index - 1), pitchAbove(index + 1)))
    )
      parts[parts.length - 1] = last + unwrap(line.text, block.text).slice(line.text.length);
    else parts.push(block.text);
  }
  return parts;
}

function htmlOf({ cells }: LongTable): string {
  const xs = distinct(cells.flatMap(({ left, right }) => [left, right]));
  const ys = distinct(cells.flatMap(({ top, bottom }) => [top, bottom]));
  const rows = ys.slice(1).map((): MarkupCell[] => []);
  for (const cell of cells.toSorted((a, b) => a.left - b.left)) {
    const [row, column] = [indexIn(ys, cell.top), indexIn(xs, cell.left)];
    const spans = { rows: indexIn(ys, cell.bottom) - row, columns: indexIn(xs, cell.right) - column };
    rows[row]?.push({ html: contentOf(cell), ...spans });
  }
  return tableOf(rows);
}

function contentOf({ blocks }: Cell): string {
  return joined(blocks)
    .map((part) => (typeof part === 'string' ? escapeText(part) : htmlOf(part)))
    .join('<br>');
}

/** The last edge that is not past the position. */
function indexIn(edges: number[], position: number): number {
  let [low, high] = [0, edges.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((edges[middle] ?? 0) <= position) low = middle;
    else high = middle - 1;
  }
  return low;
}
