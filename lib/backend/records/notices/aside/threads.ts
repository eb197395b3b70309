import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { Pool } from '@/lib/backend/platform/store/pool';
import { SECOND } from '@/lib/domain/time';
import type { ReadingTask, Readout } from '../prepare';

/** One core is left to the writer, which three readers keep busy. */
const READING_THREADS = Math.min(Math.max(availableParallelism() - 1, 1), 3);
/** How many parts to read ahead of the writer, so that neither side waits when light and heavy ones alternate. */
export const PARTS_AHEAD = READING_THREADS + 2;
const resourceLimits = { maxYoungGenerationSizeMb: 24 };
const KEPT_IDLE = 10 * SECOND;

/** It starts when it is first needed, and gives its memory back soon after the last use. */
export class ReadingThread {
  private worker: Worker | undefined;
  private idle: NodeJS.Timeout | undefined;

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  async read(tasks: ReadingTask[]): Promise<Readout[]> {
    clearTimeout(this.idle);
    const worker = (this.worker ??= new Worker(compiledFile('reading-thread'), { resourceLimits }));
    try {
      worker.ref();
      worker.postMessage(tasks);
      const [readouts] = (await once(worker, 'message')) as [Readout[]];
      worker.unref();
      this.idle = setTimeout(() => this.stop(), KEPT_IDLE).unref();
      return readouts;
    } catch (error) {
      this.stop();
      throw error;
    }
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }
}

const threads = new Pool(Array.from({ length: READING_THREADS }, () => new ReadingThread()));

export const isThreadRunning = (): boolean => threads.items.some(({ isRunning }) => isRunning);

export function readInThread(tasks: ReadingTask[]): Promise<Readout[]> {
  return threads.use((thread) => thread.read(tasks));
}
