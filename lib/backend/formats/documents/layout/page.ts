// Positions are in points from the top left corner of the page as it is shown.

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

/** What is printed on a page of a PDF, or seen on a scan. */
export interface Page {
  width: number;
  height: number;
  /** In the order in which they were written. */
  runs: Run[];
  /** The level and upright lines drawn on it. */
  rules: Box[];
  /** Its text was recognised in a picture. */
  isScan?: boolean;
}

export interface Line extends Run {
  page: number;
  /** The space that it leaves unused. Infinite where the margin is not known. */
  room: number;
}

export interface Cell extends Box {
  blocks: Block[];
  /** No rule is drawn above it: it began on the page before. */
  isOpen: boolean;
}

export interface Table {
  page: number;
  /** Where it stands among the lines. */
  baseline: number;
  cells: Cell[];
}

export type Block = Line | Table;

/** Rules this close are one. */
export const NEAR = 3;

export const isTable = (block: Block): block is Table => 'cells' in block;

export function boundsOf(boxes: Box[]): Box {
  return boxes.reduce(
    (all, box) => ({
      left: Math.min(all.left, box.left),
      right: Math.max(all.right, box.right),
      top: Math.min(all.top, box.top),
      bottom: Math.max(all.bottom, box.bottom),
    }),
    { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity },
  );
}

export function distinct(positions: number[]): number[] {
  return positions.sort((a, b) => a - b).filter((each, index) => each - (positions[index - 1] ?? -Infinity) > NEAR);
}

/** Roughly, in ems. */
export const widthOf = (text: string): number => text.length - 0.45 * (text.match(/[ -~]/g)?.length ?? 0);

export const areLevel = (one: Run, other: Run): boolean =>
  Math.abs(one.baseline - other.baseline) < Math.max(one.size, other.size) / 2;

/** Joins runs into lines. A wide gap becomes a tab. */
export const linesOf = (runs: Run[]): Run[] => rowsOf(runs).map((row) => row.reduce(joinRuns));

/** The runs of each line, in reading order. */
export function rowsOf(runs: Run[]): Run[][] {
  const groups: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const group = groups.at(-1);
    if (group?.[0] && areLevel(group[0], run)) group.push(run);
    else groups.push([run]);
  }
  return groups.map((group) => group.sort((a, b) => a.left - b.left));
}

export function joinRuns(line: Run, run: Run): Run {
  const gap = (run.left - line.right) / run.size;
  // Bold is often faked by printing the same text again, a hair to the side.
  if (gap < -0.3 && line.text.endsWith(run.text) && Math.abs(run.right - line.right) < run.size / 5) return line;
  const isLatin = /[!-~]/.test(line.text.slice(-1)) && /^[!-~]/.test(run.text);
  const blank = gap > 1.5 ? '\t' : gap > (isLatin ? 0.2 : 0.7) ? ' ' : '';
  return { ...line, text: line.text + blank + run.text, right: run.right, size: Math.max(line.size, run.size) };
}
