import { chanceOf } from '@/lib/backend/reading/product-lines/model/predict';

const ROUNDS = 12;
const STEP = 0.3;
const PENALTY = 0.3;
/** Keeps a feature's first steps small. */
const FIRST_SLOPES = 0.5;

export interface Case {
  /** The rows of its features. Each round takes the next view. */
  views: number[][];
  /** One for each column. */
  targets: number[];
  share: number;
}

/** The same numbers from 0 to 1 at each run, so that the same weights come out. */
export function seededRandom(): () => number {
  let state = 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Logistic regression for each column, by AdaGrad with an L2 penalty. Gives the weights row by row. */
export function regress(cases: Case[], rows: number, columns: number): Float64Array {
  const weights = new Float64Array(rows * columns);
  const slopes = new Float64Array(rows).fill(FIRST_SLOPES);
  const seen = new Float64Array(rows);
  for (const { views, share } of cases)
    for (const row of views.flat()) seen[row] = (seen[row] ?? 0) + share / views.length;
  const random = seededRandom();
  for (let round = 0; round < ROUNDS; round++) {
    const shuffled = cases.map((one) => ({ one, place: random() })).sort((a, b) => a.place - b.place);
    for (const { one } of shuffled) {
      const held = one.views[round % one.views.length] ?? [];
      const errors = one.targets.map((target, column) => {
        const odds = held.reduce((sum, row) => sum + (weights[row * columns + column] ?? 0), 0);
        return one.share * (chanceOf(odds) - target);
      });
      const squared = errors.reduce((sum, error) => sum + error ** 2, 0);
      for (const row of held) {
        const step = (STEP * (1 - round / ROUNDS)) / Math.sqrt((slopes[row] = (slopes[row] ?? 0) + squared));
        const kept = 1 - (step * PENALTY * one.share) / (seen[row] ?? 1);
        for (let column = 0, at = row * columns; column < columns; column++, at++)
          weights[at] = kept * (weights[at] ?? 0) - step * (errors[column] ?? 0);
      }
    }
  }
  return weights;
}
