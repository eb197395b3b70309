import { boundsOf, distinct, NEAR, widthOf, type Box, type Run } from './page';

/** A space that rules enclose, with the text in it. */
export interface RuledCell extends Box {
  runs: Run[];
  isOpen: boolean;
}

/** The rules of one table. */
export interface Frame extends Box {
  level: Box[];
  upright: Box[];
}

/** A finer grid than this is a drawing. */
const MOST_SLOTS = 5000;

const touch = (one: Box, other: Box): boolean =>
  one.left <= other.right + NEAR &&
  other.left <= one.right + NEAR &&
  one.top <= other.bottom + NEAR &&
  other.top <= one.bottom + NEAR;

const transposed = ({ left, right, top, bottom }: Box): Box => ({ left: top, right: bottom, top: left, bottom: right });

export function holds(box: Box, { left, right, baseline, size }: Run): boolean {
  const [x, y] = [Math.min(left + size / 2, (left + right) / 2), baseline - size / 3];
  return box.left <= x && x < box.right && box.top <= y && y < box.bottom;
}

/** The page's frames, the largest first. */
export function framesOf(rules: Box[]): Frame[] {
  const isUpright = (rule: Box): boolean => rule.bottom - rule.top > rule.right - rule.left;
  const upright = joinLevel(rules.filter(isUpright).map(transposed)).map(transposed);
  let frames = upright.map((rule) => ({ level: [] as Box[], upright: [rule] }));
  for (const rule of joinLevel(rules.filter((each) => !isUpright(each)))) {
    const met = frames.filter((frame) => frame.upright.some((side) => touch(rule, side)));
    if (met.length === 0) continue;
    const joined = {
      level: [rule, ...met.flatMap(({ level }) => level)],
      upright: met.flatMap((each) => each.upright),
    };
    frames = [...frames.filter((frame) => !met.includes(frame)), joined];
  }
  // A cell that fills a page has only its sides drawn there, so frames of one height are one table.
  const whole: Frame[] = [];
  for (const { level, upright: sides } of frames) {
    const { top, bottom } = boundsOf([...level, ...sides]);
    const twin = whole.findIndex((other) => Math.abs(other.top - top) + Math.abs(other.bottom - bottom) <= NEAR);
    const [other] = twin < 0 ? [] : whole.splice(twin, 1);
    const frame = { level: [...level, ...(other?.level ?? [])], upright: [...sides, ...(other?.upright ?? [])] };
    whole.push({ ...frame, ...boundsOf([...frame.level, ...frame.upright]) });
  }
  return whole.sort((a, b) => b.right - b.left - (a.right - a.left));
}

/** Browsers draw a border cell by cell. */
function joinLevel(rules: Box[]): Box[] {
  const heights = distinct(rules.map(({ top }) => top));
  const rows = heights.map((): Box[] => []);
  for (const rule of rules.toSorted((a, b) => a.left - b.left)) {
    const row = rows[heights.findLastIndex((height) => height <= rule.top)] ?? [];
    const last = row.at(-1);
    if (last && rule.left <= last.right + NEAR) last.right = Math.max(last.right, rule.right);
    else row.push({ ...rule });
  }
  return rows.flat();
}

/** Every cell of a frame, empty ones too. Each run lands in exactly one. */
export function cellsOf(frame: Frame, runs: Run[]): RuledCell[] {
  const xs = distinct([frame.left, frame.right, ...frame.upright.map(({ left }) => left)]);
  const isEdge = (x: number): boolean => xs.some((edge) => Math.abs(edge - x) <= 2 * NEAR);
  // An underline is no border: a border ends at upright rules.
  const level = frame.level.filter(({ left, right }) => isEdge(left) && isEdge(right));
  const ys = distinct([frame.top, frame.bottom, ...level.map(({ top }) => top)]);
  if (xs.length < 2 || ys.length < 2 || xs.length * ys.length > MOST_SLOTS) return [];
  const hasTop = wallsOf(level, ys, xs);
  const hasSide = wallsOf(frame.upright.map(transposed), xs, ys);

  const cells: RuledCell[] = [];
  const slots = ys.slice(1).map(() => xs.slice(1).map((): RuledCell | null => null));
  for (const [row, inRow] of slots.entries()) {
    for (const column of inRow.keys()) {
      if (inRow[column]) continue;
      let [end, foot] = [column + 1, row + 1];
      while (inRow[end] === null && !hasSide[end]?.[row]) end++;
      while (foot < slots.length && !hasTop[foot]?.slice(column, end).includes(true)) foot++;
      const box = { left: xs[column] ?? 0, right: xs[end] ?? 0, top: ys[row] ?? 0, bottom: ys[foot] ?? 0 };
      const cell = { ...box, runs: [], isOpen: !hasTop[row]?.[column] };
      for (const covered of slots.slice(row, foot)) covered.fill(cell, column, end);
      cells.push(cell);
    }
  }
  for (const whole of runs) {
    const row = stepAt(ys, whole.baseline - whole.size / 3);
    const walls = xs.filter((_, column) => hasSide[column]?.[row]);
    for (const run of cutAt(walls, whole))
      slots[row]?.[stepAt(xs, Math.min(run.left + run.size / 2, (run.left + run.right) / 2))]?.runs.push(run);
  }
  return cells;
}

const stepAt = (edges: number[], position: number): number =>
  Math.min(
    Math.max(
      edges.findLastIndex((edge) => edge <= position),
      0,
    ),
    edges.length - 2,
  );

/** For each height and each step along it, whether a rule is drawn there. */
function wallsOf(rules: Box[], heights: number[], steps: number[]): boolean[][] {
  const middles = steps.slice(1).map((step, index) => (step + (steps[index] ?? 0)) / 2);
  const walls = heights.map(() => middles.map(() => false));
  for (const { left, right, top } of rules) {
    const wall = walls[heights.findLastIndex((height) => height <= top)] ?? [];
    for (const [index, middle] of middles.entries()) wall[index] ||= left <= middle && middle <= right;
  }
  return walls;
}

/** The texts of tight cells come as one run, mostly with a blank where the rule is. */
function cutAt(walls: number[], run: Run): Run[] {
  const wall = walls.find((x) => x > run.left + run.size / 2 && x < run.right - run.size / 2);
  if (wall === undefined) return [run];
  const ems = (widthOf(run.text) * (wall - run.left)) / (run.right - run.left);
  let [at, least, passed] = [0, Infinity, 0];
  for (let index = 1; index < run.text.length; index++) {
    passed += widthOf(run.text.charAt(index - 1));
    const distance = Math.abs(passed - ems) - (run.text[index] === ' ' ? 1.5 : 0);
    if (distance < least) [at, least] = [index, distance];
  }
  if (at === 0) return [run];
  const rest = { ...run, text: run.text.slice(at).trim(), left: wall + 1 };
  return [{ ...run, text: run.text.slice(0, at).trim(), right: wall - 1 }, ...cutAt(walls, rest)];
}
