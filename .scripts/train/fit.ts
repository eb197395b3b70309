import { BUILT_IN_LINES } from '@/lib/backend/reading/product-lines/defaults';
import { featuresOf } from '@/lib/backend/reading/product-lines/model/features';
import { BIAS, chanceOf, type Weights } from '@/lib/backend/reading/product-lines/model/predict';
import { termExamples, type Example } from './examples';

const ROUNDS = 150;
const STEP = 0.5;
const MOMENTUM = 0.9;
const PENALTY = 1.3;
/** A kind stands for hundreds of terms, so its weight is held back less than that of a run of characters. */
const KIND_PENALTY = 0.5;
const TERM_SHARE = 0.6;
/** The examples hold far more ICT than notices do, so the odds are lowered by this much. */
const CAUTION = 0.3;
const SECOND_LINE_TARGET = 0.8;
/** In hundredths. Smaller weights are dropped, which changes next to nothing and keeps the file small. */
const LEAST_WEIGHT = 4;

interface Case {
  features: number[];
  target: number;
  share: number;
}

/** Logistic regression with an L2 penalty, over all the cases at each step. Nothing in it is random. */
function regress(cases: Case[], penalties: number[]): Float64Array {
  const weights = new Float64Array(penalties.length);
  const speeds = new Float64Array(penalties.length);
  const scales = Float64Array.from(penalties);
  for (const { features, share } of cases) for (const at of features) scales[at]! += share;
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = weights.map((weight, at) => weight * penalties[at]!);
    for (const { features, target, share } of cases) {
      let odds = 0;
      for (const at of features) odds += weights[at]!;
      const error = share * (chanceOf(odds) - target);
      for (const at of features) slopes[at]! += error;
    }
    for (let at = 0; at < weights.length; at++) {
      speeds[at] = MOMENTUM * speeds[at]! - (STEP * slopes[at]!) / scales[at]!;
      weights[at]! += speeds[at]!;
    }
  }
  return weights;
}

export function fit(titles: Example[]): Weights {
  const distinct = [...new Map(titles.map((example) => [example.subject, example])).values()];
  const places = new Map<string, number>();
  const placeOf = (feature: string): number => places.get(feature) ?? places.set(feature, places.size).size - 1;
  const examples = [...distinct, ...termExamples()].map(({ subject, lines }, at) => ({
    lines,
    features: [BIAS, ...featuresOf(subject)].map(placeOf),
    share: at < distinct.length ? 1 : TERM_SHARE,
  }));
  const penalties = [...places.keys()].map((feature) => (feature.startsWith('#') ? KIND_PENALTY : PENALTY));
  const ict = examples.filter(({ lines }) => lines.length > 0);
  const columns = [
    examples.map((example) => ({ ...example, target: Math.sign(example.lines.length) })),
    ...BUILT_IN_LINES.map((line) =>
      ict.map((example) => ({ ...example, target: [1, SECOND_LINE_TARGET][example.lines.indexOf(line)] ?? 0 })),
    ),
  ].map((cases) => regress(cases, penalties));

  columns[0]![placeOf(BIAS)]! -= CAUTION;

  const weights: Weights = new Map();
  for (const [feature, at] of places) {
    const row = columns.map((column) => Math.round(100 * column[at]!)).map((n) => (Math.abs(n) < LEAST_WEIGHT ? 0 : n));
    while (row.at(-1) === 0) row.pop();
    if (row.length > 0) weights.set(feature, row);
  }
  return weights;
}
