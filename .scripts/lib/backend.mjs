import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { ROOT } from './run.mjs';

const { resolve } = createRequire(path.join(ROOT, 'package.json'));

/**
 * onnxruntime-web is 145 MB of runtimes for browsers. Only one ships, beside the compiled back end.
 * @type {import('esbuild').Plugin}
 */
const ocrRuntime = {
  name: 'ocr-runtime',
  setup(build) {
    // Its ES module needs `import.meta`, which a CommonJS bundle lacks.
    build.onResolve({ filter: /^onnxruntime-web$/ }, () => ({ path: resolve('onnxruntime-web') }));
    build.onEnd(() => {
      mkdirSync(path.join(ROOT, '.dist'), { recursive: true });
      for (const name of ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'])
        copyFileSync(resolve(`onnxruntime-web/${name}`), path.join(ROOT, '.dist', name));
    });
  },
};

/** @type {import('esbuild').BuildOptions} */
export const backendBuild = {
  absWorkingDir: ROOT,
  entryPoints: {
    cli: 'lib/backend/main/cli/main.ts',
    child: 'lib/backend/main/cli/child.ts',
    'reading-thread': 'lib/backend/main/cli/reading-thread.ts',
    'sqlite-thread': 'lib/backend/platform/store/sqlite/thread.ts',
    'document-process': 'lib/backend/main/cli/document-process.ts',
    'document-watchdog': 'lib/backend/formats/documents/process/watchdog.ts',
    web: 'lib/web/server/main.ts',
  },
  outdir: '.dist',
  outExtension: { '.js': '.cjs' },
  bundle: true,
  platform: 'node',
  target: 'node20',
  charset: 'utf8',
  logLevel: 'warning',
  plugins: [ocrRuntime],
  // What is not a dependency of the package is bundled.
  external: Object.keys(JSON.parse(readFileSync(path.join(ROOT, 'package.json'), 'utf8')).dependencies),
};

/** Compiles the command, the API, the worker and the web tier's front door. It takes under a second. */
export default async function buildBackend() {
  const { build } = await import('esbuild');
  await build(backendBuild);
}
