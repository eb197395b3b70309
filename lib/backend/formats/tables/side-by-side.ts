import type { FilledRow } from './filled-rows';
import { findHeader, type Vocabulary } from './header';

/** The columns that a table takes up in its sheet. */
export interface Span {
  from: number;
  to: number;
}

const TALLY = /^(?:.{0,4}(?:[条个家次]数|计数|占比|[合总小]计)|数量|count)/i;

export function within(row: FilledRow, { from, to }: Span): FilledRow {
  return from === 0 && to === Infinity
    ? row
    : { ...row, cells: row.cells.slice(from, to), spread: row.spread.slice(from, to) };
}

export const isFilled = ({ cells, unclosed }: FilledRow): boolean => unclosed === true || cells.some(Boolean);

/** The tables that stand side by side in a sheet, going by its first rows. Most sheets have one. */
export function spansOf(head: FilledRow[], vocabulary: Vocabulary, from = 0): Span[] {
  const headerOf = (span: Span): string[] =>
    findHeader(head.map((row) => within(row, span)).filter(isFilled), vocabulary).cells;
  const own = headerOf({ from, to: Infinity });
  const width = Math.max(0, ...head.map(({ cells }) => cells.length));
  const isEmpty = (column: number): boolean => head.every(({ cells }) => !cells[column]);
  for (let at = from + 2; at < width; at++) {
    const followsGap = isEmpty(at - 1) && !isEmpty(at);
    const first = own.find(Boolean);
    if (!followsGap && !(first && own[at - from] === first && own.indexOf(first) < at - from)) continue;
    const [left, right] = [headerOf({ from, to: at }), headerOf({ from: at, to: Infinity })].map((cells) =>
      cells.filter(Boolean),
    );
    if (!left || !right || right.length < 2) continue;
    // An empty column alone parts nothing: people leave one within a table too.
    const isOwnTable = (cells: string[], beside: string[]): boolean =>
      vocabulary.suffices(cells) || (followsGap && cells.some((cell) => TALLY.test(cell) || beside.includes(cell)));
    const isCut = vocabulary.suffices(left)
      ? isOwnTable(right, left)
      : vocabulary.suffices(right) && isOwnTable(left, right);
    if (isCut) return [{ from, to: at }, ...spansOf(head, vocabulary, at)];
  }
  return [{ from, to: Infinity }];
}
