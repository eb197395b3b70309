import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, install } from './lib/prepare.mjs';
import { ROOT } from './lib/run.mjs';
import { runPrograms } from './lib/programs.mjs';

const SHORT = ['search', 'import-rate', 'pages'];
/** Those that fill the table. */
const HEADLINES = ['serving', 'peer', 'import-rate', 'crowd', 'scale', 'pages'];

await install();
await build();

const cache = path.join(ROOT, 'node_modules/.cache/bench');
mkdirSync(cache, { recursive: true });
writeFileSync(path.join(cache, 'measured.jsonl'), '');

const all = readdirSync(path.join(ROOT, '.scripts/bench'))
  .filter((file) => file.endsWith('.ts') && file !== 'table.ts')
  .map((file) => path.basename(file, '.ts'));

// `npm run bench -- reading` runs one of the files in .scripts/bench, and `-- short` a few on a small corpus.
const asked = process.argv.length > 2 ? process.argv.slice(2) : HEADLINES;
if (asked[0] === 'short') await runPrograms('bench', SHORT, { BENCH_SHORT: '1' });
else {
  const names = asked[0] === 'all' ? all : asked;
  await runPrograms('bench', names.some((name) => HEADLINES.includes(name)) ? [...names, 'table'] : names);
}
