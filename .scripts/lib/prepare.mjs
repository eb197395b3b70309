import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import buildBackend from './backend.mjs';
import { writeThirdPartyNotices } from './licences.mjs';
import { ROOT, run } from './run.mjs';

const WEB_SOURCES = ['app', 'components', 'messages', 'public', 'lib/web', 'lib/domain', 'lib/contract'];
const WEB_SETTINGS = ['middleware.ts', 'next.config.ts', '.scripts/lib/styles-loader.cjs', 'package-lock.json'];

/** Installs the dependencies, unless those of this lock file are there. */
export async function install() {
  await whenChanged(['package-lock.json'], 'node_modules/.installed', async () => {
    const command = existsSync(path.join(ROOT, 'node_modules')) ? 'install' : 'ci';
    await run('npm', [command, '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
  });
}

export async function buildBackendIfChanged() {
  await whenChanged(['lib', 'messages', 'package-lock.json', '.scripts/lib/backend.mjs'], '.dist/.built', buildBackend);
}

/** Builds whatever is older than its sources. */
export async function build() {
  await buildBackendIfChanged();
  await whenChanged([...WEB_SOURCES, ...WEB_SETTINGS], '.next/.built', () =>
    run('next', ['build'], { NODE_ENV: 'production' }),
  );
  await whenChanged(['package-lock.json'], '.dist/.noticed', writeThirdPartyNotices);
}

/**
 * @param {string[]} sources
 * @param {string} stampName The file that remembers what the last step was made from.
 * @param {() => Promise<void>} step
 */
async function whenChanged(sources, stampName, step) {
  const stamp = path.join(ROOT, stampName);
  const hash = createHash('sha256');
  for (const file of sources.flatMap(filesIn)) hash.update(file).update(readFileSync(path.join(ROOT, file)));
  const fingerprint = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return;
  rmSync(stamp, { force: true });
  await step();
  writeFileSync(stamp, fingerprint);
}

/**
 * @param {string} source
 * @returns {string[]}
 */
function filesIn(source) {
  const stats = statSync(path.join(ROOT, source), { throwIfNoEntry: false });
  if (!stats || /\.test\.tsx?$|\/testing$/.test(source)) return [];
  if (stats.isFile()) return [source];
  return readdirSync(path.join(ROOT, source))
    .sort()
    .flatMap((name) => filesIn(`${source}/${name}`));
}
