import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { sha256 } from '@/lib/backend/platform/core/ids';
import { flatMapInTurns } from '@/lib/backend/platform/core/in-turns';
import { compiledFile } from '@/lib/backend/platform/core/package-root';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import { Pool } from '@/lib/backend/platform/store/pool';
import type { Db } from '@/lib/backend/platform/store/schema';
import { loadContents } from '../attachment-contents';
import { loadEdits } from '../corrected/queries';
import { loadTaughtLabels } from '../label-meanings';
import { prepareOne, type PreparedNotice, type ReadingTask } from '../prepare';
import type { CurrentVersion } from '../raw';

/** Characters. From here on a reading takes longer than starting a thread for it. */
const LARGE = 400_000;
/** After so many, a notice that keeps changing is read under the lock after all. */
const MOST_RESTARTS = 3;

type Readings = Map<string, PreparedNotice>;

// One at a time, since each holds its notice several times over.
const threads = new Pool(['reading-thread']);
const restartable = new WeakMap<Db, Readings>();

class ReadFirst extends Error {
  constructor(readonly tasks: ReadingTask[]) {
    super('Large notices are read outside the transaction');
  }
}

/** Does the slow part of storing. It leaves the process free for other work meanwhile. */
export async function prepareNotices(db: Db, versions: CurrentVersion[]): Promise<PreparedNotice[]> {
  const tasks = await tasksFor(db, versions);
  const readings = restartable.get(db);
  const large = new Map(tasks.filter(isLarge).map((task) => [task, readings?.get(keyOf(task))]));
  const unread = [...large].flatMap(([task, prepared]) => (prepared ? [] : task));
  if (readings && unread.length > 0) throw new ReadFirst(unread);
  for (const task of unread) large.set(task, await inThread(task));
  return flatMapInTurns(tasks, (task) => large.get(task) ?? prepareOne(task));
}

/**
 * For a transaction that changes a notice and then reads it again. On meeting a large one it is rolled back, and run
 * again once that has been read without the lock. So its work must do nothing but use the transaction.
 */
export function readingAside(db: Db, transact: Transact = (work) => db.transaction().execute(work)): Transact {
  return async (work) => {
    const readings: Readings = new Map();
    for (let restarts = 0; ; restarts++) {
      try {
        return await transact((tx) => {
          if (restarts < MOST_RESTARTS) restartable.set(tx, readings);
          return work(tx);
        });
      } catch (error) {
        if (!(error instanceof ReadFirst)) throw error;
        for (const task of error.tasks) readings.set(keyOf(task), await inThread(task));
      }
    }
  };
}

async function tasksFor(db: Db, versions: CurrentVersion[]): Promise<ReadingTask[]> {
  if (versions.length === 0) return [];
  const ids = versions.map(({ id }) => id);
  const [attachments, editsOf] = [await loadContents(db, ids), await loadEdits(db, ids)];
  const shared = { taught: await loadTaughtLabels(db), forPostgres: isPostgres(db) };
  return versions.map((version) => ({
    version,
    attachments: attachments.get(version.id) ?? [],
    ...editsOf(version.id),
    ...shared,
  }));
}

function isLarge({ version, attachments }: ReadingTask): boolean {
  return [version.record, ...attachments].reduce((sum, { html, text }) => sum + (html ?? text ?? '').length, 0) > LARGE;
}

const keyOf = (task: ReadingTask): string => sha256(JSON.stringify(task));

function inThread(task: ReadingTask): Promise<PreparedNotice> {
  return threads.use(async (name) => {
    const [prepared] = await once(new Worker(compiledFile(name), { workerData: task }), 'message');
    return prepared as PreparedNotice;
  });
}
