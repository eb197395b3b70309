import { writeFileSync } from 'node:fs';
import { allExamples } from './examples';
import { fit } from './fit';

const FILE = 'lib/backend/reading/product-lines/model/weights.json';

export function run(): void {
  const { rows, ict, lines } = fit(allExamples());
  const features = Buffer.alloc(4 * rows.size);
  for (const [feature, row] of rows) features.writeInt32LE(feature, 4 * row);
  const packed = Object.entries({ features, ict, lines }).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString('base64'),
  ]);
  writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(packed), null, 2)}\n`);
  console.log(`${FILE}: ${rows.size} features`);
}
