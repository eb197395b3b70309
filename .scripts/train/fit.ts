import { BUILT_IN_LINES } from '@/lib/backend/reading/product-lines/defaults';
import { featuresOf, KIND_OF_TERM } from '@/lib/backend/reading/product-lines/model/features';
import { BIAS, chanceOf, type Weights } from '@/lib/backend/reading/product-lines/model/predict';
import { termExamples, type Example } from './examples';

const ROUNDS = 120;
const STEP = 0.5;
const MOMENTUM = 0.9;
const PENALTY = 2;
const KIND_PENALTY = 2.5;
const TERM_SHARE = 0.6;
/** The examples hold far more ICT than notices do, so the odds are lowered by this much. */
const CAUTION = 0.2;
/** A term that no more titles hold than this is rare. */
const RARE = 3;
const SECOND_LINE_TARGET = 0.8;
/** In hundredths. Smaller weights are dropped, which changes next to nothing and keeps the file small. */
const LEAST_WEIGHT = 4;

interface Case {
  features: number[];
  target: number;
  share: number;
}

function addTo(numbers: Float64Array, places: number[], amount: number): void {
  for (const at of places) numbers[at] = (numbers[at] ?? 0) + amount;
}

/** Logistic regression with an L2 penalty, over all the cases at each step. Nothing in it is random. */
function regress(cases: Case[], penalties: number[]): Float64Array {
  let weights = new Float64Array(penalties.length);
  let speeds = new Float64Array(penalties.length);
  const scales = Float64Array.from(penalties);
  for (const { features, share } of cases) addTo(scales, features, share);
  for (let round = 0; round < ROUNDS; round++) {
    const slopes = weights.map((weight, at) => weight * (penalties[at] ?? 0));
    for (const { features, target, share } of cases) {
      const odds = features.reduce((sum, at) => sum + (weights[at] ?? 0), 0);
      addTo(slopes, features, share * (chanceOf(odds) - target));
    }
    speeds = speeds.map((speed, at) => MOMENTUM * speed - (STEP * (slopes[at] ?? 0)) / (scales[at] ?? 1));
    weights = weights.map((weight, at) => weight + (speeds[at] ?? 0));
  }
  return weights;
}

/** A run of characters is held back the less, the more unevenly it falls between the two classes. */
function penaltiesOf(cases: Case[], features: string[]): number[] {
  const [yes, no] = [true, false].map((side) => {
    const counts = new Float64Array(features.length).fill(1);
    const own = cases.filter(({ target }) => target > 0 === side);
    for (const { features: held, share } of own) addTo(counts, held, share);
    const total = own.reduce((sum, { share }) => sum + share, 0);
    return counts.map((count) => count / total);
  });
  return features.map((feature, at) =>
    feature.startsWith('#') ? KIND_PENALTY : PENALTY / (0.1 + Math.log((yes?.[at] ?? 1) / (no?.[at] ?? 1)) ** 2),
  );
}

/**
 * The terms were written with these titles in view, so they know them better than they will know others. Each title
 * is therefore also shown without the rare terms, and without any.
 */
function viewsOf(titles: Example[]): (subject: string) => [features: string[], share: number][] {
  const isCommon = (term: string): boolean => titles.filter(({ subject }) => subject.includes(term)).length > RARE;
  const common = new Map([...KIND_OF_TERM].filter(([term]) => isCommon(term)));
  return (subject) => [
    [featuresOf(subject), 0.4],
    [featuresOf(subject, common), 0.45],
    [featuresOf(subject, new Map()).filter((feature) => !feature.startsWith('#')), 0.15],
  ];
}

export function fit(titles: Example[]): Weights {
  const distinct = [...new Map(titles.map((example) => [example.subject, example])).values()];
  const places = new Map<string, number>();
  const placeOf = (feature: string): number => places.get(feature) ?? places.set(feature, places.size).size - 1;
  const views = viewsOf(distinct);
  const examples = [
    ...distinct.flatMap(({ subject, lines }) => views(subject).map(([held, share]) => ({ lines, held, share }))),
    ...termExamples().map(({ subject, lines }) => ({ lines, held: featuresOf(subject), share: TERM_SHARE })),
  ].map(({ held, ...example }) => ({ ...example, features: [BIAS, ...held].map(placeOf) }));
  const ict = examples.filter(({ lines }) => lines.length > 0);
  const columns = [
    examples.map((example) => ({ ...example, target: Math.sign(example.lines.length) })),
    ...BUILT_IN_LINES.map((line) =>
      ict.map((example) => ({ ...example, target: [1, SECOND_LINE_TARGET][example.lines.indexOf(line)] ?? 0 })),
    ),
  ].map((cases) => regress(cases, penaltiesOf(cases, [...places.keys()])));

  for (const column of columns.slice(0, 1)) addTo(column, [placeOf(BIAS)], -CAUTION);

  const weights: Weights = new Map();
  for (const [feature, at] of places) {
    const row = columns
      .map((column) => Math.round(100 * (column[at] ?? 0)))
      .map((n) => (Math.abs(n) < LEAST_WEIGHT ? 0 : n));
    while (row.at(-1) === 0) row.pop();
    if (row.length > 0) weights.set(feature, row);
  }
  return weights;
}
