import { readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Preparation, Role } from '@/lib/backend/main/cli/supervisor';

const LONGEST_WAIT = 120_000;

function procFile(pid: number | string, name: string) {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    return '';
  }
}

export const isAlive = (pid: number) => /^State:\s+[^Z\s]/m.test(procFile(pid, 'status'));

/** The living child of a supervisor that has this role, or whose last step is this one. Linux only. */
export function childOf(supervisor: number, role: Role | Preparation) {
  const isChild = (pid: string) => procFile(pid, 'status').includes(`\nPPid:\t${supervisor}\n`);
  const children = readdirSync('/proc').filter((name) => /^\d+$/.test(name) && isChild(name));
  return children.map(Number).find((pid) => procFile(pid, 'cmdline').endsWith(`\0${role}\0`));
}

/** Asks until the answer is truthy. An error counts as "not yet". */
export async function until<Value>(what: string, ask: () => Value | Promise<Value>, pause = 100) {
  let last: unknown;
  for (const end = Date.now() + LONGEST_WAIT; Date.now() < end; await sleep(pause)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      last = error;
    }
  }
  throw new Error(`Waited in vain until ${what}`, { cause: last });
}

/** Ends a supervisor's child as `kill -9` does. */
export async function killChild(supervisor: number, role: Role) {
  const pid = await until(`the ${role} process runs`, () => childOf(supervisor, role));
  process.kill(pid, 'SIGKILL');
  await until(`the ${role} process is gone`, () => !isAlive(pid), 5);
}
