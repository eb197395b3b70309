import { BUILT_IN_LINES, type BuiltInLine } from '../defaults';

/** A weight is a whole number of these. */
export const UNIT = 1 / 24;

/** Logistic regression, once for ICT and once for each line. */
export interface Weights {
  /** By feature. */
  rows: Map<number, number>;
  /** A weight a row. */
  ict: Int8Array;
  /** A weight a row for each of `BUILT_IN_LINES`. The rows that have none come last, and are left off. */
  lines: Int8Array;
}

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** The log of the odds that it is ICT. */
export function oddsOf({ rows, ict }: Weights, features: Set<number>): number {
  let sum = 0;
  for (const feature of features) {
    const row = rows.get(feature);
    if (row !== undefined) sum += ict[row] ?? 0;
  }
  return sum * UNIT;
}

const SECOND_LINE = 0.3;

/** If it is ICT: the main line, and a second where that is plainly bought too. */
export function linesOf({ rows, lines }: Weights, features: Set<number>): BuiltInLine[] {
  const starts: number[] = [];
  for (const feature of features) {
    const start = (rows.get(feature) ?? lines.length) * BUILT_IN_LINES.length;
    if (start < lines.length) starts.push(start);
  }
  const sumAt = (column: number): number => starts.reduce((sum, start) => sum + (lines[start + column] ?? 0), 0);
  return BUILT_IN_LINES.map((line, column) => ({ line, chance: chanceOf(sumAt(column) * UNIT) }))
    .sort((a, b) => b.chance - a.chance)
    .filter(({ chance }, place) => place === 0 || (place === 1 && chance >= SECOND_LINE))
    .map(({ line }) => line);
}
