import { writeFileSync } from 'node:fs';
import { ownExamples, sharedExamples } from './examples';
import { fit } from './fit';

const FILE = 'lib/backend/reading/product-lines/model/weights.json';

export function run(): void {
  const weights = fit([...ownExamples(), ...sharedExamples()]);
  // One string, which neither the type checker nor the bundler has to look into.
  const table = [...weights.keys()].sort().map((feature) => [feature, ...(weights.get(feature) ?? [])].join(' '));
  writeFileSync(FILE, `${JSON.stringify(table.join(';'))}\n`);
  console.log(`${FILE}: ${weights.size} features`);
}
