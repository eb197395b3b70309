import type { Weights } from './predict';
import table from './weights.json';

let weights: Weights | undefined;

/** The weights that ship, made by `npm run train`. */
export function trainedWeights(): Weights {
  weights ??= new Map(
    table.split(';').map((row) => {
      const [feature = '', ...numbers] = row.split(' ');
      return [feature, numbers.map(Number)];
    }),
  );
  return weights;
}
