import { execFile } from 'node:child_process';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { freePort } from '@/e2e/support/free-port';
import { newId } from '@/lib/backend/platform/core/ids';

const DEBIAN_FOLDER = '/usr/lib/postgresql';

async function runTool(name: string, ...args: string[]) {
  const version = existsSync(DEBIAN_FOLDER) && readdirSync(DEBIAN_FOLDER).sort().at(-1);
  const tool = version ? path.join(DEBIAN_FOLDER, version, 'bin', name) : name;
  // PostgreSQL refuses to run as root.
  const [program = '', ...first] = process.getuid?.() === 0 ? ['runuser', '-u', 'postgres', '--', tool] : [tool];
  await promisify(execFile)(program, [...first, ...args], { cwd: tmpdir() });
}

/** A PostgreSQL server of the caller's own, which it may stop and start. */
export async function startPostgres() {
  const folder = path.join(tmpdir(), `workbench-postgres-${newId()}`);
  const port = await freePort();
  const control = (...args: string[]) => runTool('pg_ctl', '-s', '-D', folder, ...args);
  const start = () => control('-l', path.join(folder, 'log'), '-o', `-p ${port} -k ${folder}`, 'start');
  const stop = (mode: 'fast' | 'immediate') => control('-m', mode, 'stop');
  await runTool('initdb', '-D', folder, ...'-U postgres -A trust -E UTF8 --locale C.UTF-8 --no-sync'.split(' '));
  await start();
  return {
    url: `postgres://postgres@127.0.0.1:${port}/postgres`,
    start,
    stop,
    remove: () => stop('immediate').finally(() => rmSync(folder, { recursive: true })),
  };
}
