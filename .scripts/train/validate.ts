import { linesOf, predict } from '@/lib/backend/reading/product-lines/model/predict';
import { ownExamples, sharedExamples, type Example } from './examples';
import { fit } from './fit';

const FOLDS = 5;

type Answer = Example & { given: string[] };

/** Answers each title with a model that has seen neither it nor its twins. */
export function crossValidate(shared: Example[], own: Example[]): Answer[] {
  const subjects = [...new Set(shared.map(({ subject }) => subject))];
  const foldOf = new Map(subjects.map((subject, at) => [subject, at % FOLDS]));

  return Array.from({ length: FOLDS }, (_, fold): Answer[] => {
    const isHeldOut = ({ subject }: Example): boolean => foldOf.get(subject) === fold;
    const weights = fit([...own, ...shared].filter((example) => !isHeldOut(example)));
    return shared.filter(isHeldOut).map((example) => {
      const prediction = predict(weights, example.subject);
      return { ...example, given: prediction.odds > 0 ? linesOf(prediction) : [] };
    });
  }).flat();
}

export function score(some: Answer[], most: number, isSame: (a: string, b: string) => boolean): string {
  const count = (of: (answer: Answer) => string[]): number => some.flatMap((one) => of(one).slice(0, most)).length;
  const right = count(({ lines, given }) => lines.filter((line) => given.some((other) => isSame(line, other))));
  const percent = (whole: number): string => `${((100 * right) / whole).toFixed(1)}% of ${whole}`;
  return `precision ${percent(count(({ given }) => given))}, recall ${percent(count(({ lines }) => lines))}`;
}

export function run(): void {
  const answers = crossValidate(sharedExamples(), ownExamples());
  for (const [name, some] of Object.entries({ 'drawn evenly': answers.filter(({ isFair }) => isFair), all: answers }))
    console.log(`${name}: ICT ${score(some, 1, () => true)}; lines ${score(some, Infinity, (a, b) => a === b)}`);
}
