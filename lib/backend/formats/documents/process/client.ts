import { fork, type ChildProcess } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { Pool } from '@/lib/backend/platform/store/pool';
import { MINUTE, SECOND } from '@/lib/domain/time';
import { checkSize, DOCUMENT_LIMITS } from '../limits';
import { Unreadable } from '../unreadable';
import type { Note, Reply, Request, Task } from './protocol';

interface Budget {
  megabytes: number;
  /** From one sign of life to the next: a document, or a recognised page. */
  minutes: number;
  priority: number;
}

export interface Order {
  task: Task;
  content: AsyncIterable<Uint8Array>;
  onNote(note: Note): void;
  signal?: AbortSignal;
}

/** Long enough to serve the next file of a batch. */
const IDLE = 3 * SECOND;

/**
 * Parsers block, and a broken file can take any time and memory. In a process of its own it costs only that file, and
 * all the memory comes back.
 */
class DocumentProcess {
  private child: ChildProcess | undefined;
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly budget: Budget) {}

  async run(order: Order): Promise<void> {
    order.signal?.throwIfAborted();
    clearTimeout(this.idle);
    const child = (this.child ??= this.start());
    const over = new AbortController();
    try {
      await Promise.race([
        this.answerTo(child, order, over.signal),
        ask(child, order).then(() => new Promise(() => undefined)),
      ]);
      child.unref();
      child.channel?.unref();
      this.idle = setTimeout(() => this.stop(), IDLE).unref();
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      over.abort();
    }
  }

  private start(): ChildProcess {
    const { megabytes, priority } = this.budget;
    const child = fork(compiledFile('document-process'), [String(megabytes)], {
      // With a smaller heap, garbage is collected before the limit is near.
      execArgv: [`--max-old-space-size=${Math.round(megabytes * 0.6)}`, '--max-semi-space-size=8', '--expose-gc'],
      serialization: 'advanced',
      // The libraries' warnings must not get into what `workbench extract` prints.
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // Ctrl-C is for the parent, which would take the child's death for the file's fault.
      detached: process.platform !== 'win32',
    });
    // A process cannot be put above its parent, which may already run lower.
    if (child.pid && priority > getPriority()) setPriority(child.pid, priority);
    const forget = (): void => void (this.child === child && (this.child = undefined));
    return child.on('error', forget).on('exit', forget);
  }

  private stop(): void {
    this.child?.kill('SIGKILL');
    this.child = undefined;
  }

  private answerTo(child: ChildProcess, { onNote, signal }: Order, over: AbortSignal): Promise<void> {
    const { megabytes, minutes } = this.budget;
    child.ref();
    child.channel?.ref();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Unreadable('outOfTime', { minutes })), minutes * MINUTE);
      const onMessage = (reply: Reply): void => {
        timer.refresh();
        if (reply.is === 'done') {
          // What one file left behind must not count against the next.
          if (reply.rss > (megabytes / 2) * MEGABYTE) this.stop();
          resolve();
        } else if (reply.is === 'refused') reject(new Unreadable(reply.why, reply.values));
        else onNote(reply);
      };
      const onClose = (code: number | null, cause: NodeJS.Signals | null): void => {
        if (cause === 'SIGKILL' || cause === 'SIGABRT') reject(new Unreadable('outOfMemory', { megabytes }));
        else if (cause === 'SIGSEGV') reject(new Unreadable('damaged'));
        else reject(new Error(`The document process ended with ${cause ?? code}`));
      };
      child.on('message', onMessage).on('close', onClose).on('error', reject);
      signal?.addEventListener('abort', () => reject(signal.reason as Error), { signal: over });
      over.addEventListener('abort', () => {
        clearTimeout(timer);
        child.off('message', onMessage).off('close', onClose).off('error', reject);
      });
    });
  }
}

async function ask(child: ChildProcess, { task, content }: Order): Promise<void> {
  // If it has died, its end says why.
  const send = (request: Request): Promise<unknown> => new Promise((resolve) => child.send(request, resolve));
  let size = 0;
  for await (const piece of content) {
    checkSize((size += piece.length), DOCUMENT_LIMITS.whole, 'tooLarge');
    await send({ piece });
  }
  await send({ task });
}

const { PRIORITY_BELOW_NORMAL, PRIORITY_LOW } = constants.priority;

/** Two, so that one long PDF does not hold up every other file. */
const parsers = new Pool(
  [1, 2].map(() => new DocumentProcess({ megabytes: 480, minutes: 2, priority: PRIORITY_BELOW_NORMAL })),
);
const recogniser = new Pool([new DocumentProcess({ megabytes: 1500, minutes: 20, priority: PRIORITY_LOW })]);

export function runApart(order: Order): Promise<void> {
  return (order.task.kind === 'recognise' ? recogniser : parsers).use((each) => each.run(order));
}
