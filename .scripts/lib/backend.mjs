import { readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from './run.mjs';

/** @type {import('esbuild').BuildOptions} */
export const backendBuild = {
  absWorkingDir: ROOT,
  entryPoints: {
    cli: 'lib/backend/main/cli/main.ts',
    child: 'lib/backend/main/cli/child.ts',
    'sqlite-thread': 'lib/backend/platform/store/sqlite/thread.ts',
    'document-thread': 'lib/backend/formats/documents/thread.ts',
    web: 'lib/web/server/main.ts',
  },
  outdir: '.dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  charset: 'utf8',
  logLevel: 'warning',
  // What is not a dependency of the package is bundled.
  external: Object.keys(JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8')).dependencies),
};

/** Compiles the command, the API, the worker and the web tier's front door. It takes under a second. */
export default async function buildBackend() {
  const { build } = await import('esbuild');
  await build(backendBuild);
}
