import { readFileSync } from 'node:fs';
import { MEASURED_FILE, tableOf, type Measured } from './support/table';

/** Prints what the benchmarks of this run have measured, against the targets. */
export function run(): void {
  const lines = readFileSync(MEASURED_FILE, 'utf8').split('\n').filter(Boolean);
  console.log(tableOf(lines.map((line) => JSON.parse(line) as Measured)));
}
