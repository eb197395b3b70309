// Installs the project into an empty folder, as its users do, and runs the three fixed commands there.
// `node .scripts/check-install.mjs git` installs the last commit by its git address, in place of the packed build.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { ROOT } from './lib/run.mjs';

const NOTICE = { id: 'n1', title: '青岚市政务云等保测评招标公告', publishedAt: '2026-05-06', text: '预算：62.8万元' };
/** Reading it needs the models and the runtime that ship beside the code. */
const SCAN = path.join(ROOT, 'lib/backend/formats/documents/testing/scan.png');
const ADMINISTRATOR = { phone: '13800000001', password: 'Install-check-1' };

const scratch = mkdtempSync(path.join(tmpdir(), 'workbench-install-'));
const folder = path.join(scratch, 'site');
const workbench = path.join(folder, 'node_modules/.bin/workbench');
const env = {
  ...process.env,
  ...{ PORT: '0', DATABASE_URL: '', WORKBENCH_DATA: '' },
  ...{ WORKBENCH_ADMIN_PHONE: ADMINISTRATOR.phone, WORKBENCH_ADMIN_PASSWORD: ADMINISTRATOR.password },
};

/** @type {(program: string, args: string[], cwd?: string) => Promise<string>} */
const output = async (program, args, cwd = folder) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout;

/** @returns {Promise<string>} */
async function packageAddress() {
  if (process.argv[2] === 'git') return `git+${pathToFileURL(ROOT).href.replace(/\/$/, '')}`;
  await output('npm', ['pack', '--ignore-scripts', '--silent', '--pack-destination', scratch], ROOT);
  return path.join(scratch, readdirSync(scratch).find((name) => name.endsWith('.tgz')) ?? '');
}

/**
 * @param {number} time
 * @returns {string[]} The files outside the data folder that were written after `time`.
 */
function writtenSince(time) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => !name.startsWith('data'));
  return names.filter((name) => statSync(path.join(folder, name)).mtimeMs > time);
}

/** @param {string} url */
async function checkPages(url) {
  const signedIn = await fetch(`${url}/api/web/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'phone', ...ADMINISTRATOR }),
  });
  const cookie = signedIn.headers.getSetCookie().map((line) => line.split(';')[0]);
  const list = await fetch(`${url}/opportunityCheck?keyword=62.8`, { headers: { cookie: cookie.join('; ') } });
  const html = await list.text();
  assert.ok(html.includes(NOTICE.title), 'The imported notice is not in the list');
  const script = await fetch(new URL(/src="(\/workbench\/_next[^"]+)"/.exec(html)?.[1] ?? 'missing', url));
  assert.match(script.headers.get('content-type') ?? '', /javascript/);
}

async function checkServer() {
  const server = spawn(workbench, ['start'], { cwd: folder, env, stdio: ['ignore', 'pipe', 'inherit'] });
  try {
    const url = await new Promise((resolve, reject) => {
      server.once('exit', () => reject(new Error('The installed workbench did not start')));
      server.stdout.on('data', (chunk) => /http:\S+\/workbench/.exec(chunk)?.forEach(resolve));
    });
    await output(workbench, ['import', 'notices.jsonl']);
    await checkPages(url);
  } finally {
    if (server.kill()) await once(server, 'exit');
  }
}

try {
  mkdirSync(folder);
  writeFileSync(path.join(folder, 'package.json'), '{}');
  writeFileSync(path.join(folder, 'notices.jsonl'), JSON.stringify(NOTICE));
  await output('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', await packageAddress()]);
  const installedAt = Date.now();
  assert.equal(JSON.parse(await output(workbench, ['extract', 'notices.jsonl'])).budget, 628000);
  assert.equal(JSON.parse(await output(workbench, ['extract', SCAN])).budget, 1285000);
  await checkServer();
  assert.deepEqual(writtenSince(installedAt), []);
  console.log('The installed package starts, imports and extracts, and writes only to its data folder.');
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
