import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { Failure } from '@/lib/backend/platform/core/failure';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import type { Environment } from '@/lib/backend/platform/core/settings';
import type { Ready } from '@/lib/contract/process-link';
import { SECOND } from '@/lib/domain/time';

export const ROLES = ['web', 'api', 'worker'] as const;

export type Role = (typeof ROLES)[number];

/** On a machine with much memory, V8 lets garbage grow to four times what is alive before it collects. */
const SMALL_HEAP = '--heap-growing-percent=50';

/** Node 20 optimises much that then runs too seldom to repay it. Later releases refuse this flag. */
const OPTIMISE_LATER = process.version.startsWith('v20.') ? ['--interrupt-budget=700000'] : [];

/**
 * Reading runs thousands of small functions. Inlining them costs the compiler a fifth of an import's processor time.
 * An import also has several heaps, and keeps the cores busy that would help to collect them.
 */
export const WORKING_FLAGS = [
  '--heap-growing-percent=35',
  '--no-turbo-inlining',
  '--no-parallel-scavenge',
  ...OPTIMISE_LATER,
];

/** glibc would keep what each thread has freed, up to 64 MB at a time. At a million notices that is over 100 MB. */
const RETURN_MEMORY = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: '262144', MALLOC_TRIM_THRESHOLD_: '2097152' };

const FIRST_PAUSE = SECOND / 2;
const LONGEST_PAUSE = 10 * SECOND;

export type Preparation = 'administrator' | 'sample';

/**
 * Migrates and prepares the store in a process that then ends, and takes the memory for that with it.
 * False when it has failed, and has said why.
 */
export async function prepareApart(steps: Preparation[]): Promise<boolean> {
  const [code, cause] = await once(fork(compiledFile('child'), ['prepare', ...steps]), 'exit');
  if (code === null) throw new Failure('serverFault', { key: 'cli.start.preparingKilled', values: { cause } });
  return code === 0;
}

/** Starts the processes, and starts one again, on the same port, when it dies. */
export class Supervisor {
  private readonly children = new Map<Role, ChildProcess>();
  private stopping = false;

  constructor(private readonly onDeath: (role: Role, cause: string) => void) {}

  /** Resolves with the port once the process serves. `environment` is asked again at each restart. */
  async start(role: Role, environment: () => Environment): Promise<number> {
    const child = this.spawn(role, environment());
    const ready = await new Promise<Ready | null>((resolve) =>
      child.once('message', resolve).once('exit', () => resolve(null)),
    );
    if (!ready) throw new Failure('serverFault', { key: 'cli.start.childFailed', values: { role } });
    this.keepAlive(role, child, () => ({ ...environment(), PORT: String(ready.port) }), FIRST_PAUSE);
    return ready.port;
  }

  restart(role: Role): void {
    this.children.get(role)?.kill();
  }

  /** The web tier goes first, so that its requests in flight still find the API. */
  async stop(): Promise<void> {
    this.stopping = true;
    for (const role of ROLES) {
      const child = this.children.get(role);
      if (child?.kill()) await once(child, 'exit');
    }
  }

  private spawn(role: Role, environment: Environment): ChildProcess {
    const env = { ...RETURN_MEMORY, ...process.env, ...environment };
    const child = fork(compiledFile(role === 'web' ? 'web' : 'child'), [role], {
      env,
      execArgv: [...process.execArgv, ...(role === 'worker' ? WORKING_FLAGS : [SMALL_HEAP])],
    });
    this.children.set(role, child);
    return child;
  }

  private keepAlive(role: Role, child: ChildProcess, environment: () => Environment, pause: number): void {
    // The pause grows only while the process fails to start.
    let wait = pause;
    child.once('message', () => (wait = FIRST_PAUSE));
    child.once('exit', (code, signal) => {
      if (this.stopping) return;
      if (code !== 0) this.onDeath(role, String(signal ?? code));
      setTimeout(() => {
        if (!this.stopping)
          this.keepAlive(role, this.spawn(role, environment()), environment, Math.min(wait * 2, LONGEST_PAUSE));
      }, wait);
    });
  }
}
