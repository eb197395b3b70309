import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect } from '@playwright/test';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { findProgram } from '../../.scripts/lib/browser.mjs';
import { freePort } from './free-port';

export const NGINX = findProgram('nginx');

const EXAMPLE = path.join(PACKAGE_ROOT, 'docs/examples/nginx.conf');

/** Runs the documented example, with only its ports changed, before the workbench at `url`. */
export async function startNginx(url: string) {
  const port = await freePort();
  const site = readFileSync(EXAMPLE, 'utf8')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replaceAll('127.0.0.1:3000', new URL(url).host);
  return runNginx(site, port);
}

/** Runs the servers in `site`, and waits until the one on `port` answers. */
export async function runNginx(site: string, port: number) {
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-nginx-'));
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const config = `daemon off; pid nginx.pid; events { worker_connections 4096; } http { access_log off; ${scratch.join(' ')}\n${site} }`;
  writeFileSync(path.join(folder, 'nginx.conf'), config);
  const child = spawn(NGINX!, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], { stdio: 'inherit' });
  await expect(() => fetch(`http://127.0.0.1:${port}/workbench/api/health`)).toPass({ timeout: 10_000 });
  return {
    port,
    async stop() {
      if (child.kill()) await once(child, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
