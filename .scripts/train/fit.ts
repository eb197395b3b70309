import { BUILT_IN_LINES } from '@/lib/backend/reading/product-lines/defaults';
import { BIAS, featuresOf } from '@/lib/backend/reading/product-lines/model/features';
import { UNIT, type Weights } from '@/lib/backend/reading/product-lines/model/predict';
import { termsIn, type Term } from '@/lib/backend/reading/product-lines/model/terms';
import type { Example } from './examples';
import { regress, seededRandom, type Case } from './regress';

const SHARES: Record<Example['source'], number> = {
  fair: 1,
  shared: 1,
  own: 0.7,
  phrase: 0.6,
  term: 0.15,
  unread: 0.3,
};
/** An unread title with lower odds than these is taken not to be ICT, which teaches the words of all other trades. */
const SURELY_NOT = -3;
/** A missed notice costs more than a stray one, so the odds are raised by this much. */
const BOLDNESS = 0.2;
const SECOND_LINE_TARGET = 0.8;
/** A term that no more titles hold than this is rare. */
const RARE = 3;
const HIDDEN = { rare: 0.8, common: 0.16 };
/** In units. A feature with no weight as large is dropped, which changes next to nothing and keeps the file small. */
const LEAST_WEIGHT = 2;

/**
 * The terms were written with these titles in view, so they know them better than they will know others. Each example
 * is therefore shown by turns as it is, and with some of its terms hidden.
 */
function viewsOf(examples: Example[]): (example: Example) => Set<number>[] {
  const counts = new Map<Term, number>();
  for (const { subject, source } of examples)
    if (source !== 'term' && source !== 'phrase')
      for (const term of termsIn(subject)) counts.set(term, (counts.get(term) ?? 0) + 1);
  const random = seededRandom();
  const isShown = (term: Term): boolean => random() > ((counts.get(term) ?? 0) > RARE ? HIDDEN.common : HIDDEN.rare);
  return ({ subject, source }) =>
    (source === 'unread' ? [undefined] : [isShown, undefined, isShown, undefined]).map((isKnown) =>
      featuresOf(subject, termsIn(subject, isKnown)),
    );
}

export function fit(examples: Example[]): Weights {
  const rows = new Map([[BIAS, 0]]);
  const rowOf = (feature: number): number => rows.get(feature) ?? rows.set(feature, rows.size).size - 1;
  const viewed = viewsOf(examples);
  const shown = examples.map((example) => ({
    example,
    views: viewed(example).map((features) => [...features].map(rowOf)),
  }));
  const train = (some: typeof shown, targetsOf: (lines: string[]) => number[]): Float64Array => {
    const cases = some.map(({ example, views }): Case => {
      return { views, targets: targetsOf(example.lines), share: SHARES[example.source] };
    });
    return regress(cases, rows.size, targetsOf([]).length);
  };
  const isIct = (lines: string[]): number[] => [Math.sign(lines.length)];

  const labelled = shown.filter(({ example }) => example.source !== 'unread');
  const first = train(labelled, isIct);
  const others = shown.filter(
    ({ example, views: [held = []] }) =>
      example.source === 'unread' && held.reduce((odds, row) => odds + (first[row] ?? 0), 0) < SURELY_NOT,
  );
  const ict = train([...labelled, ...others], isIct);
  ict[rowOf(BIAS)] = (ict[rowOf(BIAS)] ?? 0) + BOLDNESS;
  const ofLines = train(
    labelled.filter(({ example }) => example.lines.length > 0),
    (lines) => BUILT_IN_LINES.map((line) => [1, SECOND_LINE_TARGET][lines.indexOf(line)] ?? 0),
  );
  return rounded([...rows.keys()], ict, ofLines);
}

function rounded(features: number[], ict: Float64Array, ofLines: Float64Array): Weights {
  const inUnits = (weight: number): number => Math.max(-127, Math.min(Math.round(weight / UNIT), 127));
  const counts = (weight: number): boolean => Math.abs(weight) >= LEAST_WEIGHT;
  const width = BUILT_IN_LINES.length;
  const all = features.map((feature, row) => ({
    feature,
    ict: inUnits(ict[row] ?? 0),
    lines: [...ofLines.subarray(row * width, (row + 1) * width)].map(inUnits),
  }));
  const withLines = all.filter(({ lines }) => lines.some(counts));
  const kept = [...withLines, ...all.filter((one) => counts(one.ict) && !one.lines.some(counts))];
  return {
    rows: new Map(kept.map(({ feature }, row) => [feature, row])),
    ict: Int8Array.from(kept, (one) => one.ict),
    lines: Int8Array.from(withLines.flatMap(({ lines }) => lines)),
  };
}
