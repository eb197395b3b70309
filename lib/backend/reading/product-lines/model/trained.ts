import type { Weights } from './predict';
import packed from './weights.json';

let weights: Weights | undefined;

const signed = (base64: string): Int8Array => new Int8Array(Buffer.from(base64, 'base64'));

/** The weights that ship, made by `npm run train`. */
export function trainedWeights(): Weights {
  if (weights) return weights;
  const features = Buffer.from(packed.features, 'base64');
  const rows = new Map<number, number>();
  for (let row = 0; 4 * row < features.length; row++) rows.set(features.readInt32LE(4 * row), row);
  return (weights = { rows, ict: signed(packed.ict), lines: signed(packed.lines) });
}
