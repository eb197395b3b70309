import { paragraph, tableOf } from '../markup';
import { linesOf, unwrap, type PdfPage, type Run } from './page';
import { findTables, type PdfTable } from './tables';

const PAGE_NUMBER = /^[-—–\s]*(?:第\s*)?\d{1,4}\s*页?\s*(?:[/,，]?\s*(?:共\s*)?\d{1,4}\s*页?)?[-—–\s]*$/;
const NEW_ITEM =
  /^(?:[一二三四五六七八九十]{1,3}、|[(（][一二三四五六七八九十\d]{1,2}[)）]|\d{1,2}(?:、|(?:\.\d{1,2})*[.\s]\s*[^\d\s万元年月日时%]))/;
const LABELLED = /^[^，。；：:]{2,12}[：:]/;

type Line = Run & { isFull: boolean };

/** The pages as HTML. Wrapped lines are joined again, so that no name or sum stays cut in two. */
export function layOut(pages: PdfPage[]): string {
  const blocks: (Line | PdfTable)[] = [];
  for (const block of pages.flatMap(blocksOf)) {
    const last = blocks.at(-1);
    if (last && 'rows' in last && 'rows' in block && sameColumns(last, block)) last.rows.push(...block.rows);
    else if (last && 'text' in last && 'text' in block && runsOn(last, block))
      blocks.splice(-1, 1, { ...block, text: unwrap(last.text, block.text) });
    else blocks.push(block);
  }
  return blocks.map((block) => ('rows' in block ? tableOf(block.rows) : paragraph(block.text))).join('\n');
}

function blocksOf(page: PdfPage): (Line | PdfTable)[] {
  const { tables, loose } = findTables(page);
  const all = linesOf(loose);
  const margin = all.reduce((most, { right }) => Math.max(most, right), 0);
  const inset = all.reduce((least, { left }) => Math.min(least, left), Infinity);
  // On a page of short lines, even the longest has not reached the margin.
  const reachesMargin = margin + inset > page.width * 0.9;
  const lines = all
    .filter(({ text }, index) => !((index === 0 || index === all.length - 1) && PAGE_NUMBER.test(text)))
    .map((line) => ({ ...line, isFull: reachesMargin && margin - line.right < 2 * line.size }));
  const topOf = (block: Line | PdfTable): number => ('rows' in block ? block.top : block.baseline);
  return [...lines, ...tables].sort((a, b) => topOf(a) - topOf(b));
}

function runsOn(line: Line, next: Line): boolean {
  if (!line.isFull || Math.abs(line.size - next.size) > 1 || (line.text + next.text).includes('\t')) return false;
  const isShortPair = LABELLED.test(line.text) && !/[，。；]/.test(line.text);
  return !/[。；]$/.test(line.text) && !NEW_ITEM.test(next.text) && !(isShortPair && LABELLED.test(next.text));
}

/** A table that goes on over the page. */
function sameColumns(one: PdfTable, other: PdfTable): boolean {
  const same = one.edges.every((edge, index) => Math.abs(edge - (other.edges[index] ?? 0)) < 3);
  return same && one.edges.length === other.edges.length && other.top < one.top + 1;
}
