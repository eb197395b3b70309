import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { SECOND } from '@/lib/domain/time';
import type { ReadingTask, Readout } from '../prepare';

/** One core is left to the writer, which three readers keep busy. */
const READING_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 3);
/** How many parts to read ahead of the writer, so that neither side waits when light and heavy ones alternate. */
export const PARTS_AHEAD = READING_THREADS + 2;
/** So few are read between two young collections, and never reach the thread's old heap. */
const TASKS_A_MESSAGE = 50;
const resourceLimits = { maxYoungGenerationSizeMb: 24 };
const KEPT_IDLE = 10 * SECOND;

interface Request {
  tasks: ReadingTask[];
  resolve(readouts: Readout[]): void;
  reject(error: Error): void;
}

/**
 * It starts when it is first needed, and gives its memory back soon after the last use. Its work queues in its port,
 * so it goes on while this thread is busy.
 */
export class ReadingThread {
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;
  private readonly waiting: Request[] = [];

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  get queued(): number {
    return this.waiting.length;
  }

  read(tasks: ReadingTask[]): Promise<Readout[]> {
    return new Promise((resolve, reject) => this.send({ tasks, resolve, reject }));
  }

  private send(request: Request): void {
    clearTimeout(this.idle);
    const worker = (this.worker ??= this.start());
    worker.postMessage(request.tasks);
    worker.ref();
    this.waiting.push(request);
  }

  private start(): Worker {
    const worker = new Worker(compiledFile('reading-thread'), { resourceLimits });
    worker.on('message', (readouts: Readout[]) => {
      this.waiting.shift()?.resolve(readouts);
      if (this.queued > 0) return;
      worker.unref();
      this.idle = setTimeout(() => this.stop(), KEPT_IDLE).unref();
    });
    // By the exit, all its answers have arrived. So the first that waits is to blame, and the rest go to a new thread.
    return worker.once('error', (error: Error) =>
      worker.once('exit', () => {
        if (this.worker !== worker) return;
        this.stop();
        const [failed, ...rest] = this.waiting.splice(0);
        failed?.reject(error);
        for (const request of rest) this.send(request);
      }),
    );
  }

  private stop(): void {
    void this.worker?.removeAllListeners('message').terminate();
    this.worker = undefined;
  }
}

const threads = Array.from({ length: READING_THREADS }, () => new ReadingThread());

export const isThreadRunning = (): boolean => threads.some(({ isRunning }) => isRunning);

const leastBusy = (): ReadingThread => threads.reduce((best, one) => (one.queued < best.queued ? one : best));

export async function readInThread(tasks: ReadingTask[]): Promise<Readout[]> {
  return (await Promise.all(Array.from(inSlices(tasks, TASKS_A_MESSAGE), (some) => leastBusy().read(some)))).flat();
}
