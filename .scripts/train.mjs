import { install } from './lib/prepare.mjs';
import { runPrograms } from './lib/programs.mjs';

// `npm run train` remakes the ICT model's weights, and `-- validate` cross-validates it and writes nothing.
await install();
await runPrograms('train', [process.argv[2] ?? 'weights']);
