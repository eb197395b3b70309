import { featuresOf } from '@/lib/backend/reading/product-lines/model/features';
import { linesOf, oddsOf } from '@/lib/backend/reading/product-lines/model/predict';
import { termsIn } from '@/lib/backend/reading/product-lines/model/terms';
import { allExamples, type Example } from './examples';
import { fit } from './fit';

const FOLDS = 5;

type Answer = Example & { given: string[] };

/** Answers each shared title with a model that has not seen its subject. */
function crossValidate(examples: Example[]): Answer[] {
  const shared = examples.filter(({ source }) => source === 'fair' || source === 'shared');
  return Array.from({ length: FOLDS }, (_, fold): Answer[] => {
    const heldOut = new Set(shared.filter((_, at) => at % FOLDS === fold));
    const weights = fit(examples.filter((example) => !heldOut.has(example)));
    return [...heldOut].map((example) => {
      const features = featuresOf(example.subject, termsIn(example.subject));
      return { ...example, given: oddsOf(weights, features) > 0 ? linesOf(weights, features) : [] };
    });
  }).flat();
}

function score(some: Answer[], most: number, isSame: (a: string, b: string) => boolean): string {
  const count = (of: (answer: Answer) => string[]): number => some.flatMap((one) => of(one).slice(0, most)).length;
  const right = count(({ lines, given }) => lines.filter((line) => given.some((other) => isSame(line, other))));
  const percent = (whole: number): string => `${((100 * right) / whole).toFixed(1)}% of ${whole}`;
  return `precision ${percent(count(({ given }) => given))}, recall ${percent(count(({ lines }) => lines))}`;
}

export function run(): void {
  const answers = crossValidate(allExamples());
  const fair = answers.filter(({ source }) => source === 'fair');
  for (const [name, some] of Object.entries({ 'drawn evenly': fair, all: answers }))
    console.log(`${name}: ICT ${score(some, 1, () => true)}; lines ${score(some, Infinity, (a, b) => a === b)}`);
}
