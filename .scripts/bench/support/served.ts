import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { startWorkbench, type User } from '@/e2e/support/workbench';
import type { Store } from './stores';

export interface Served {
  /** Ends in `/workbench`. */
  url: string;
  user: User;
  cookie: string;
  /** Reads a page to its end, as the user. Anything but a 200 throws. */
  open(path: string): Promise<string>;
  /** Of all its processes together, with what they share counted once. Linux only. */
  megabytes(): number;
  pidOf(role: 'web' | 'api' | 'worker'): number;
}

export async function cookieOf(url: string, { phone, password }: Pick<User, 'phone' | 'password'>): Promise<string> {
  const reply = await fetch(`${url}/api/web/login`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'phone', phone, password }),
  });
  if (!reply.ok) throw new Error(`Sign-in failed: ${await reply.text()}`);
  return reply.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
}

export async function readPage(address: string, cookie: string): Promise<string> {
  const reply = await fetch(address, { headers: { cookie }, redirect: 'manual' });
  const text = await reply.text();
  if (reply.status !== 200) throw new Error(`${address} answered ${reply.status}`);
  return text;
}

/** What a process has spent, or the children that it has waited for. Linux counts in hundredths of a second. */
export function cpuMilliseconds(pid: number, whose: 'own' | 'children' = 'own'): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ');
  const [user, system] = fields.slice(whose === 'own' ? 11 : 13);
  return (Number(user) + Number(system)) * 10;
}

export function childOf(pid: number, role: 'web' | 'api' | 'worker'): number {
  return Number(execFileSync('pgrep', ['-P', String(pid), '-f', ` ${role}$`], { encoding: 'utf8' }));
}

function megabytesUnder(pid: number): number {
  const children = execFileSync('pgrep', ['-P', String(pid)], { encoding: 'utf8' })
    .trim()
    .split('\n');
  const kilobytes = [pid, ...children].map((one) =>
    /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${one}/smaps_rollup`, 'utf8')),
  );
  return kilobytes.reduce((sum, found) => sum + Number(found?.[1]), 0) / 1024;
}

/** Runs `workbench start` on a store, with one user signed in. */
export async function whileServing<Result>(
  store: Store,
  role: string,
  work: (served: Served) => Promise<Result>,
): Promise<Result> {
  const { url, pid, addUser, stop } = await startWorkbench(store);
  try {
    const user = await addUser(role);
    const cookie = await cookieOf(url, user);
    return await work({
      url,
      user,
      cookie,
      open: (path) => readPage(url + path, cookie),
      megabytes: () => megabytesUnder(pid),
      pidOf: (name) => childOf(pid, name),
    });
  } finally {
    await stop();
  }
}

/** With a carrier as "us", which gives reports and graphs the most to do. */
export function whileServingAsCarrier<Result>(
  store: Store,
  work: (served: Served) => Promise<Result>,
): Promise<Result> {
  return whileServing(store, 'administrator', async (served) => {
    const { call } = served.user;
    const leave = async (): Promise<void> => {
      const rows = await call('GET /workbenches/ourCompany/list', {});
      for (const { id } of rows) await call('POST /workbenches/ourCompany/delete', { id });
    };
    await leave();
    await call('POST /workbenches/ourCompany/add', { name: '中国移动', kind: 'own' });
    // This waits for the ledger to be read into memory, which is timed apart.
    await call('POST /workbenches/company/search', { side: 'buyer', period: 'week' });
    return work(served).finally(leave);
  });
}
