import { parentPort } from 'node:worker_threads';
import { toJson } from '@/lib/backend/platform/core/json';
import { mentionsIn } from '@/lib/backend/records/companies/mentions';
import { cluesOf } from '@/lib/backend/records/linking/clues';
import { readOne, type ReadingTask, type Readout } from '@/lib/backend/records/notices/prepare';
import { linesBy } from '@/lib/backend/records/product-lines/foreseen';

/** Reads, and does the derivations' pure work too, which would otherwise be done under the lock. */
function readAll(tasks: ReadingTask[]): Readout[] {
  const classify = linesBy(tasks[0]?.lineRules ?? []);
  return tasks.map((task) => {
    const { readout, facts, layers } = readOne(task);
    const { id, record } = task.version;
    const { text } = readout.reading;
    readout.foreseen = {
      lines: classify({ title: record.title, text, facts }),
      mentions: mentionsIn(id, facts),
      clues: toJson(cluesOf({ id, record, facts, layers, text, sample: false })),
    };
    return readout;
  });
}

parentPort?.on('message', (tasks: ReadingTask[]) => parentPort?.postMessage(readAll(tasks)));
