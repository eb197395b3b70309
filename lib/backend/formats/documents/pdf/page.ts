// Positions are in points from the top left corner of the page as it is shown.

export type Matrix = [number, number, number, number, number, number];

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A stretch of text on one line. */
export interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
}

export interface PdfPage {
  width: number;
  runs: Run[];
  /** The level and upright lines drawn on it. */
  rules: Box[];
}

export function apply([a, b, c, d, e, f]: Matrix, x: number, y: number): [number, number] {
  return [a * x + c * y + e, b * x + d * y + f];
}

export function multiply(outer: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const turn: Matrix = [outer[0], outer[1], outer[2], outer[3], 0, 0];
  return [...apply(turn, a, b), ...apply(turn, c, d), ...apply(outer, e, f)];
}

/** Joins runs into lines, from the top down. A wide gap becomes a tab, as between the cells of a table with no rules. */
export function linesOf(runs: Run[]): Run[] {
  const groups: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const group = groups.at(-1);
    if (group?.[0] && run.baseline - group[0].baseline < Math.max(run.size, group[0].size) / 2) group.push(run);
    else groups.push([run]);
  }
  return groups.map((group) => group.sort((a, b) => a.left - b.left).reduce(joinRuns));
}

function joinRuns(line: Run, run: Run): Run {
  const gap = (run.left - line.right) / run.size;
  // Bold is often faked by printing the same text again, a hair to the side.
  if (gap < -0.3 && line.text.endsWith(run.text) && Math.abs(run.right - line.right) < run.size / 5) return line;
  const isLatin = /[!-~]$/.test(line.text) && /^[!-~]/.test(run.text);
  const blank = gap > 1.5 ? '\t' : gap > (isLatin ? 0.2 : 0.7) ? ' ' : '';
  return { ...line, text: line.text + blank + run.text, right: run.right, size: Math.max(line.size, run.size) };
}

/** Puts a wrapped line back together. Only Latin words need their blank. */
export function unwrap(before: string, after: string): string {
  return /[a-z][,.]?$/.test(before) && /^[A-Za-z]/.test(after) ? `${before} ${after}` : before + after;
}
