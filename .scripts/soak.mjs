import { build, install } from './lib/prepare.mjs';
import { runPrograms } from './lib/programs.mjs';
import { succeeds } from './lib/run.mjs';

// The cap on memory is part of what the parsers are tried against.
const SETTINGS = { SOAK: '1', NODE_OPTIONS: '--max-old-space-size=1024' };

/** @type {(file: string) => () => Promise<boolean>} */
const longForm = (file) => () =>
  succeeds('jest', ['--config', '.config/jest.config.mjs', '--runInBand', `lib/backend/${file}`], SETTINGS);

/** @type {Record<string, () => Promise<boolean>>} */
const PARTS = {
  kills: longForm('main/survival/kills'),
  supervisor: longForm('main/survival/supervisor'),
  outages: longForm('main/survival/outages'),
  sources: longForm('main/survival/sources'),
  parsers: longForm('main/survival/parsers'),
  input: longForm('main/api/bad-input'),
  search: longForm('sales/search/real-search'),
  screens: () => runPrograms('soak', ['screens']),
  install: () => succeeds(process.execPath, ['.scripts/check-install.mjs', 'git']),
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const unknown = asked.find((name) => !(name in PARTS));
if (unknown) {
  console.error(`There is no part "${unknown}". Choose from: ${Object.keys(PARTS).join(', ')}`);
  process.exit(1);
}

await install();
await build();

const failed = [];
for (const name of asked) {
  console.log(`\n# ${name}`);
  if (!(await PARTS[name]?.())) failed.push(name);
}
console.log(failed.length > 0 ? `Failed: ${failed.join(', ')}` : 'Everything passed.');
process.exitCode = failed.length > 0 ? 1 : 0;
