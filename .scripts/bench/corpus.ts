import { statSync } from 'node:fs';
import path from 'node:path';
import { corpusStore, DIALECTS, IS_SHORT, LARGE, MEDIUM } from './support/stores';

/** Builds the stores that the other benchmarks use, and tells their size. */
export async function run(): Promise<void> {
  for (const rows of IS_SHORT ? [MEDIUM] : [MEDIUM, LARGE]) {
    const { size } = statSync(path.join((await corpusStore(rows)).WORKBENCH_DATA, 'workbench.db'));
    console.log(`${rows} notices: ${(size / 1e9).toFixed(2)} GB, ${(size / rows / 1000).toFixed(1)} KB a notice`);
  }
  if (DIALECTS.includes('postgres')) for (const rows of [MEDIUM, LARGE]) await corpusStore(rows, 'postgres');
}
