import { BUILT_IN_LINES, type BuiltInLine } from '../defaults';
import { featuresOf } from './features';

/** By feature, in hundredths: its weight for ICT, then for each of `BUILT_IN_LINES`. Zeros at the end are left off. */
export type Weights = Map<string, number[]>;

/** Every subject has this feature. */
export const BIAS = '#';

export interface Prediction {
  /** The log of the odds that it is ICT. */
  odds: number;
  /** If it is ICT: each line with the chance that it is bought, the likeliest first. */
  lines: [line: BuiltInLine, chance: number][];
}

export const chanceOf = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** Logistic regression, once for ICT and once for each line. */
export function predict(weights: Weights, subject: string): Prediction {
  const sums = new Array<number>(BUILT_IN_LINES.length + 1).fill(0);
  for (const feature of [BIAS, ...featuresOf(subject)])
    weights.get(feature)?.forEach((weight, at) => (sums[at] = (sums[at] ?? 0) + weight / 100));
  const [odds = 0, ...ofLines] = sums;
  const lines = BUILT_IN_LINES.map((line, at): [BuiltInLine, number] => [line, chanceOf(ofLines[at] ?? 0)]);
  return { odds, lines: lines.sort((a, b) => b[1] - a[1]) };
}

const SECOND_LINE = 0.33;

/** The main line, and a second where that is plainly bought too. */
export function linesOf({ lines }: Prediction): BuiltInLine[] {
  return lines.slice(0, 2).flatMap(([line, chance], at) => (at === 0 || chance >= SECOND_LINE ? line : []));
}
