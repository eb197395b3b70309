import { execFile, spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { pino } from 'pino';
import { registry } from '@/lib/backend/main/registry';
import { hashPassword } from '@/lib/backend/people/sign-in/passwords';
import { startSession } from '@/lib/backend/access/sessions';
import { createUser } from '@/lib/backend/people/sign-in/users';
import { createClock } from '@/lib/backend/platform/core/clock';
import { PACKAGE_ROOT } from '@/lib/backend/platform/core/package-root';
import type { Services } from '@/lib/backend/platform/services';
import { parseSettings } from '@/lib/backend/platform/core/settings';
import { openStore } from '@/lib/backend/platform/store/open';
import type { Input, Output, Route } from '@/lib/contract';
import { toRequest } from '@/lib/domain/route';

export const PASSWORD = 'Test-pass-1';
export const ADMINISTRATOR = { phone: '13800000001', password: PASSWORD };
export const NOW = '2026-05-10 09:00';

const COMMAND = path.join(PACKAGE_ROOT, '.scripts/workbench.cjs');

type Environment = Record<string, string>;

let passwordHash: Promise<string> | undefined;

/** Runs `workbench start` on a free port, with an empty store of its own. */
export async function startWorkbench(
  settings: Environment = {},
  args: string[] = [],
  onLog = (text: string) => void process.stderr.write(text),
  command = COMMAND,
) {
  const folder = mkdtempSync(path.join(tmpdir(), 'workbench-e2e-'));
  const environment = {
    PORT: '0',
    DATABASE_URL: '',
    WORKBENCH_DATA: folder,
    WORKBENCH_NOW: NOW,
    WORKBENCH_ADMIN_PHONE: ADMINISTRATOR.phone,
    WORKBENCH_ADMIN_PASSWORD: PASSWORD,
    ...settings,
  };
  const child = spawn(process.execPath, [command, 'start', ...args], {
    cwd: folder,
    env: { ...process.env, ...environment },
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  child.stderr.setEncoding('utf8').on('data', onLog);
  let printed = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.once('exit', () => reject(new Error(`The workbench did not start: ${printed}`)));
    child.stdout.on('data', (chunk) => {
      const address = /http:\/\/\S+\/(workbench|api)/.exec((printed += chunk));
      // A worker has no address.
      if (address || args.includes('worker')) resolve(address?.[0] ?? '');
    });
  });
  async function stop() {
    if (child.kill()) await once(child, 'exit');
    rmSync(folder, { recursive: true, force: true });
  }
  return { ...workbenchAt(url, environment), printed, stop, pid: child.pid! };
}

/** What a test can do with a running workbench, besides opening its pages. */
export function workbenchAt(url: string, environment: Environment) {
  async function inStore<Result>(work: (services: Services) => Promise<Result>) {
    const settings = parseSettings(environment);
    const log = pino(process.stderr);
    const db = await openStore(settings, log);
    return work({ db, clock: createClock(settings.WORKBENCH_NOW), settings, log, registry }).finally(() =>
      db.destroy(),
    );
  }

  function command(...args: string[]) {
    const options = { cwd: environment.WORKBENCH_DATA, env: { ...process.env, ...environment } };
    return promisify(execFile)(process.execPath, [COMMAND, ...args], options);
  }

  function callAs(token: string) {
    return async function call<R extends Route>(route: R, input?: Input<R> | FormData): Promise<Output<R>> {
      const { address, headers, ...request } = toRequest(route, input);
      const response = await fetch(`${url.replace(/\/api$/, '')}/api${address}`, {
        ...request,
        headers: { ...headers, Websession: token },
      });
      const reply = await response.json();
      if (!reply.success) throw new Error(`${route}: ${reply.message}`);
      return reply.data;
    };
  }

  return {
    /** Ends in `/workbench`. */
    url,
    environment,
    inStore,
    command,
    callAs,

    /** Imports rows in the import format. */
    async importRows(rows: object[]) {
      const file = path.join(environment.WORKBENCH_DATA!, `rows-${randomInt(1e9)}.jsonl`);
      writeFileSync(file, rows.map((row) => JSON.stringify(row)).join('\n'));
      await command('import', file);
    },

    /** A new role that holds just these permissions. */
    addRole(permissions: string[]) {
      const id = `role-${randomInt(1e9)}`;
      return inStore(async ({ db }) => {
        await db.insertInto('roles').values({ id, name: id, dataScope: 'self' }).execute();
        for (const code of permissions) {
          await db
            .insertInto('permissions')
            .values({ code })
            .onConflict((conflict) => conflict.doNothing())
            .execute();
          await db.insertInto('rolePermissions').values({ roleId: id, permission: code }).execute();
        }
        return id;
      });
    },

    /** A new user, so that tests which share a workbench do not disturb each other. `call` uses the API as them. */
    async addUser(role = 'sales', name = '林小舟') {
      const phone = `139${String(randomInt(1e8)).padStart(8, '0')}`;
      const user = { phone, name, roleIds: [role], passwordHash: await (passwordHash ??= hashPassword(PASSWORD)) };
      const { id, token } = await inStore(async ({ db, clock }) => {
        const id = await createUser(db, user, clock.now());
        return { id, token: await startSession(db, id, { address: '', userAgent: '' }, clock.now()) };
      });
      return { id, name, phone, password: PASSWORD, token, call: callAs(token) };
    },
  };
}

export type Workbench = ReturnType<typeof workbenchAt>;
export type User = Awaited<ReturnType<Workbench['addUser']>>;
