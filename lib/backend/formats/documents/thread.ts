import { parentPort, workerData } from 'node:worker_threads';
import type { Answer, Task } from './isolated';
import { Unreadable } from './unreadable';

async function answer({ kind, bytes }: Task): Promise<Answer> {
  try {
    if (kind === 'pdf') return { result: await (await import('./pdf/read')).readPdf(bytes) };
    return { result: (await import('./sheets/legacy')).readLegacyWorkbook(Buffer.from(bytes)) };
  } catch (error) {
    return { why: error instanceof Unreadable ? error.why : 'damaged' };
  }
}

void answer(workerData as Task).then((reply) => parentPort?.postMessage(reply));
