import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { QueryResult } from 'kysely';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import type { Answer, SessionOptions, Statement } from './thread';

/** One SQLite connection in a thread of its own, because SQLite's calls block. It runs one statement at a time. */
export class SqliteSession {
  private thread: Worker | undefined;
  private waiting: { resolve(answer: Answer): void; reject(error: Error): void } | undefined;
  /** When it last gave up waiting for a lock. */
  private gaveUpAt = 0;

  constructor(private readonly options: SessionOptions) {}

  /** Those who queued behind a statement that timed out have waited for the same lock, and do not each wait again. */
  async run<Row>(
    { sql, parameters = [], rows = [parameters] }: Statement,
    queuedAt = Infinity,
  ): Promise<QueryResult<Row>> {
    if (queuedAt < this.gaveUpAt) throw Object.assign(new Error('database is locked'), { code: 'SQLITE_BUSY' });
    const thread = (this.thread ??= this.start());
    thread.postMessage({ sql, rows: rows.map(withOwnMemory) } satisfies Statement);
    const answer = await new Promise<Answer>((resolve, reject) => (this.waiting = { resolve, reject }));
    this.waiting = undefined;
    if ('error' in answer) {
      // A statement that met a lock stays open, and its connection would commit nothing more and read nothing new.
      if (answer.code?.startsWith('SQLITE_BUSY')) {
        await this.close();
        this.gaveUpAt = performance.now();
      }
      throw Object.assign(new Error(answer.error), { code: answer.code });
    }
    return { rows: answer.rows.map(withBuffers) as Row[], numAffectedRows: BigInt(answer.changes) };
  }

  async close(): Promise<void> {
    if (!this.thread) return;
    this.thread.postMessage('close');
    await once(this.thread, 'exit');
  }

  private start(): Worker {
    // A small young generation makes the collector release the driver's native statements promptly.
    const resourceLimits = { maxYoungGenerationSizeMb: 4 };
    const thread = new Worker(compiledFile('sqlite-thread'), { workerData: this.options, resourceLimits });
    thread.on('message', (answer: Answer) => this.waiting?.resolve(answer));
    thread.on('error', (error: Error) => {
      if (!this.waiting) throw error;
      this.waiting.reject(error);
    });
    return thread.once('exit', () => (this.thread = undefined));
  }
}

const isPartOfMore = (value: unknown): value is Buffer =>
  Buffer.isBuffer(value) && value.byteLength < value.buffer.byteLength;

// Posting a view copies all the memory behind it, which for a small Buffer is a whole pool.
function withOwnMemory(row: readonly unknown[]): readonly unknown[] {
  return row.some(isPartOfMore) ? row.map((value) => (isPartOfMore(value) ? new Uint8Array(value) : value)) : row;
}

export function withBuffers(row: Record<string, unknown>): Record<string, unknown> {
  for (const name in row) {
    const value = row[name];
    if (value && typeof value === 'object') row[name] = Buffer.from(value as ArrayBuffer);
  }
  return row;
}
