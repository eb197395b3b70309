import { deserialize } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import { MEGABYTE } from '@/lib/backend/platform/files/store';
import { DOCUMENT_LIMITS } from '../limits';
import { membersOf } from '../packed';
import { documentsIn } from '../read';
import { asUnreadable } from '../unreadable';
import type { Calls, Reply, Request, Task } from './protocol';

/** Loaded on first use, as most files need none of them. */
type Loaders = { [Name in keyof Calls]: () => Promise<Calls[Name]> };

const ROWS_A_NOTE = 2000;

const tell = (reply: Reply): Promise<unknown> =>
  new Promise((resolve) => process.send?.(reply, undefined, {}, resolve));

async function perform(task: Task, bytes: Buffer, loaders: Loaders): Promise<void> {
  if (task.kind === 'call') {
    const call = await loaders[task.name]();
    await tell({ is: 'result', value: call(deserialize(bytes) as never) });
  } else if (task.kind === 'workbook') {
    const { readLegacyWorkbook } = await import('../sheets/legacy');
    for (const [sheet, { rows, ...about }] of (await readLegacyWorkbook(bytes)).entries()) {
      do await tell({ is: 'rows', sheet, part: { ...about, rows: rows.splice(0, ROWS_A_NOTE) } });
      while (rows.length > 0);
    }
  } else if (task.kind === 'unpack') {
    for await (const member of membersOf(bytes, { megabytes: DOCUMENT_LIMITS.whole, used: 0 })) {
      await tell({ is: 'member', name: member.name });
      for await (const piece of member.open()) await tell({ is: 'piece', piece });
    }
  } else {
    const recogniser =
      task.kind === 'recognise'
        ? new (await import('../ocr')).Recogniser(() => tell({ is: 'pageRecognised' }))
        : undefined;
    const onBegun = (name: string): Promise<unknown> => tell({ is: 'begun', name });
    for await (const document of documentsIn(task.name, bytes, { skip: task.skip, recogniser, onBegun }))
      await tell({ is: 'document', document });
  }
}

/** Makes this the document process, which does what its parent asks until it is ended. */
export function serveDocuments(loaders: Loaders): void {
  new Worker(compiledFile('document-watchdog'), {
    workerData: { mostBytes: Number(process.argv[2]) * MEGABYTE, parent: process.ppid },
  }).unref();

  // The system gives memory only to the part that is written.
  const file = Buffer.allocUnsafeSlow(DOCUMENT_LIMITS.whole * MEGABYTE);
  let size = 0;

  process.on('message', (request: Request) => {
    if ('piece' in request) {
      file.set(request.piece, size);
      size += request.piece.length;
      return;
    }
    const bytes = file.subarray(0, size);
    size = 0;
    perform(request.task, bytes, loaders).then(
      () => tell({ is: 'done', rss: process.memoryUsage.rss() }),
      (error: unknown) => {
        const { why, values } = asUnreadable(error);
        return tell({ is: 'refused', why, values });
      },
    );
  });
  // A service manager signals every process of the service. The parent decides when this one ends.
  process.on('SIGTERM', () => undefined);
  // pdf.js leaves promises rejected after a damaged part, and reads on.
  process.on('unhandledRejection', () => undefined);
}
