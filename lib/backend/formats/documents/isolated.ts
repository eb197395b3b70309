import { Worker } from 'node:worker_threads';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { MINUTE } from '@/lib/domain/time';
import type { Sheet } from './sheets/sheet';
import { Unreadable, type Cause } from './unreadable';

interface Results {
  pdf: string;
  workbook: Sheet[];
}

export interface Task {
  kind: keyof Results;
  bytes: Uint8Array;
}

export type Answer = { result: Results[keyof Results] } | { why: Cause };

const TIME_LIMIT = 2 * MINUTE;
const MEMORY_LIMIT_MB = 1024;

/** These libraries block, and a broken file can keep them busy for ever. In a thread it costs only that file. */
export function readIsolated<Kind extends keyof Results>(kind: Kind, bytes: Uint8Array): Promise<Results[Kind]> {
  const thread = new Worker(compiledFile('document-thread'), {
    workerData: { kind, bytes } satisfies Task,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
    // Their warnings must not get into what `workbench extract` prints.
    stdout: true,
    stderr: true,
  });
  let timer: NodeJS.Timeout;
  return new Promise<Results[Kind]>((resolve, reject) => {
    timer = setTimeout(() => reject(new Unreadable('tooHeavy')), TIME_LIMIT);
    thread
      .once('message', (answer: Answer) =>
        'why' in answer ? reject(new Unreadable(answer.why)) : resolve(answer.result as Results[Kind]),
      )
      .on('error', (error: NodeJS.ErrnoException) =>
        reject(new Unreadable(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'tooHeavy' : 'damaged')),
      )
      .once('exit', () => reject(new Unreadable('damaged')));
  }).finally(() => {
    clearTimeout(timer);
    return thread.terminate();
  });
}
