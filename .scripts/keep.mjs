import { build, install } from './lib/prepare.mjs';
import { runPrograms } from './lib/programs.mjs';

// `npm run keep -- api` keeps this version's OpenAPI file, and `-- data` its data folder.
const asked = process.argv.length > 2 ? process.argv.slice(2) : ['api', 'data'];

await install();
if (asked.includes('data')) await build();
await runPrograms('keep', asked);
