import { columnLetters } from '@/lib/backend/formats/documents/sheets/sheet';
import type { FilledRow } from './filled-rows';

/** What a caller knows of the sheets that it reads. */
export interface Vocabulary {
  /** What a header stands for, or undefined when it is not known. */
  meaningOf(header: string): string | undefined;
  /** Whether a sheet with these headers holds what is wanted. */
  suffices(headers: string[]): boolean;
  /** Lets a note above the header, such as 单位：万元, add to a header. */
  annotate?(header: string, above: string): string;
}

export interface Header {
  /** Distinct, and none empty: a column with no header is named by its letter. */
  names: string[];
  /** As the sheet has them, for telling a repeated header. */
  cells: string[];
  /** How many of the rows given lie in or above it. */
  height: number;
}

const LONGEST_NAME = 100;
const FIGURE = /^[\d\s.,:/-]+$/;
const DAY = /^\W{0,2}(?:19|20)\d\d[-/.年]\d\d?[-/.月]\d/;
const BRACKETED = /[(（][^()（）]*[)）]$/;

export function countKnown(cells: string[], { meaningOf }: Vocabulary): number {
  return new Set(cells.flatMap((cell) => (cell && meaningOf(cell)) || [])).size;
}

/** Finds the header among a sheet's first rows: the row with most known names, or else the first full row of words. */
export function findHeader(rows: FilledRow[], vocabulary: Vocabulary): Header {
  const known = rows.map(({ cells }) => countKnown(cells, vocabulary));
  const widths = rows.map(({ cells }) => cells.filter(Boolean).length);
  const isFull = (at: number): boolean => (widths[at] ?? 0) * 2 > Math.max(...widths);
  const isWords = ({ cells }: FilledRow): boolean => !cells.some((cell) => FIGURE.test(cell));
  const choices = [
    Math.max(...known) >= 2 ? known.indexOf(Math.max(...known)) : -1,
    rows.findIndex((row, at) => known[at] && isFull(at) && isWords(row)),
    rows.findIndex((row, at) => isFull(at) && isWords(row)),
  ];
  let top = choices.find((at) => at >= 0) ?? 0;
  // A first row of values heads nothing, and must not be lost as if it did.
  if ((known[top] ?? 0) < 2 && rows[top]?.cells.some((cell) => DAY.test(cell))) {
    const columns = Math.max(...rows.map(({ cells }) => cells.length));
    return { names: Array.from({ length: columns }, (_, column) => columnLetters(column)), cells: [], height: top };
  }
  let bottom = top;
  // Cells that are merged downwards tie the rows of a two-level header together.
  while (top > 0 && rows[top]?.continues) top--;
  while (rows[bottom + 1]?.continues) bottom++;

  const levels = rows.slice(top, bottom + 1);
  const above = rows
    .slice(0, top)
    .flatMap(({ cells }) => cells)
    .join('\n');
  const width = Math.max(0, ...levels.map(({ cells }) => cells.length));
  const names: string[] = [];
  for (let column = 0; column < width; column++) {
    const own =
      nameOf(
        levels.map((row) => row.spread[column] ?? ''),
        vocabulary,
      ) || columnLetters(column);
    const name = vocabulary.annotate?.(own, above) ?? own;
    names.push(names.includes(name) || name === '__proto__' ? `${name} (${columnLetters(column)})` : name);
  }
  return { names, cells: rows[bottom]?.cells ?? [], height: bottom + 1 };
}

/** 中标 over 金额 is 中标金额; 金额（万元） over 预算 is 预算（万元）. */
function nameOf(levels: string[], { meaningOf }: Vocabulary): string {
  const parts = [...new Set(levels)].filter(Boolean).map((part) => part.replace(/\s+/g, ' ').slice(0, LONGEST_NAME));
  const [joined, last = ''] = [parts.join(''), parts.at(-1)];
  if (meaningOf(joined) || !meaningOf(last)) return joined;
  return BRACKETED.test(last) ? last : last + (BRACKETED.exec(parts[0] ?? '')?.[0] ?? '');
}
