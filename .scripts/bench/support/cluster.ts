import { readFileSync } from 'node:fs';
import path from 'node:path';
import { freePort } from '@/e2e/support/free-port';
import { runNginx } from '@/e2e/support/nginx';
import { startWorkbench, workbenchAt, type Workbench } from '@/e2e/support/workbench';
import { ROLES, type Role } from '@/lib/backend/main/cli/supervisor';
import { newSecret } from '@/lib/backend/platform/core/ids';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import { startPostgres } from '@/lib/backend/main/survival/testing/postgres';
import { childOf } from '@/lib/backend/main/survival/testing/processes';

type Machine = Awaited<ReturnType<typeof startWorkbench>>;

export interface Cluster extends Workbench {
  /** The API process that is never killed, reached directly. */
  apiUrl: string;
  /** Kills the second process of a kind with its supervisor, for good. */
  kill(role: Role): void;
  /** Freezes the first worker, so that any job which is taken meanwhile is the second's. */
  withOneWorker<Result>(work: () => Promise<Result>): Promise<Result>;
}

const EXAMPLE = path.join(PACKAGE_ROOT, 'docs/examples/nginx-cluster.conf');

/** The documented example, with only its addresses changed. */
function siteFor(port: number, apiPort: number, servers: Machine[]): string {
  const hosts = servers.map(({ url }) => new URL(url).host);
  return readFileSync(EXAMPLE, 'utf8')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replaceAll('10.0.0.1:8000', `127.0.0.1:${apiPort}`)
    .replaceAll('10.0.0.0/24', '127.0.0.1')
    .replace(/10\.0\.0\.\d\d:3000/g, () => hosts.shift() ?? '');
}

/** Two processes of each kind, each with a folder of its own, on one new PostgreSQL server behind nginx. */
export async function withCluster(
  settings: Record<string, string>,
  work: (cluster: Cluster) => Promise<void>,
): Promise<void> {
  const postgres = await startPostgres();
  const [port, apiPort] = [await freePort(), await freePort()];
  const backEnd = { ...settings, DATABASE_URL: postgres.url, WORKBENCH_KEY: newSecret() };
  const web = {
    API_BASE_URL: `http://127.0.0.1:${apiPort}`,
    SESSION_SECRET: newSecret(),
    TRUSTED_PROXIES: '127.0.0.1',
  };
  const machines: Record<Role, Machine[]> = { web: [], api: [], worker: [] };
  let nginx: { stop(): Promise<void> } | undefined;
  try {
    for (const role of [...ROLES, ...ROLES]) {
      machines[role].push(await startWorkbench(role === 'web' ? web : backEnd, ['--only', role]));
    }
    nginx = await runNginx(siteFor(port, apiPort, [...machines.web, ...machines.api]), port);
    const [api] = machines.api as [Machine];
    await work({
      ...workbenchAt(`http://127.0.0.1:${port}/workbench`, api.environment),
      apiUrl: api.url,
      withOneWorker(meanwhile) {
        const [{ pid }] = machines.worker as [Machine];
        const worker = childOf(pid, 'worker') ?? pid;
        process.kill(worker, 'SIGSTOP');
        return meanwhile().finally(() => process.kill(worker, 'SIGCONT'));
      },
      kill(role) {
        const [, { pid }] = machines[role] as [Machine, Machine];
        for (const each of [childOf(pid, role), pid]) process.kill(each ?? pid, 'SIGKILL');
      },
    });
  } finally {
    await nginx?.stop();
    for (const machine of Object.values(machines).flat()) await machine.stop();
    await postgres.remove();
  }
}
