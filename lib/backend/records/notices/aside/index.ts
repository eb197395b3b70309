import { sha256 } from '@/lib/backend/platform/core/ids';
import { flatMapInTurns } from '@/lib/backend/platform/core/in-turns';
import type { Transact } from '@/lib/backend/platform/jobs/job';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { loadContents } from '../attachment-contents';
import { loadEdits } from '../corrected/queries';
import { loadTaughtLabels } from '../label-meanings';
import { loadLineRules } from '../line-rules';
import { readOne, type PreparedNotice, type ReadingTask, type Readout } from '../prepare';
import type { CurrentVersion } from '../raw';
import { isThreadRunning, readInThread } from './threads';

/** Characters. From here on a reading takes longer than starting a thread for it. */
const LARGE = 400_000;
/** A notice with no body takes as long as this many characters. */
const LEAST_WEIGHT = 2000;
/** After so many, a notice that keeps changing is read under the lock after all. */
const MOST_RESTARTS = 3;

type Readings = Map<string, Readout>;

export type Unread = CurrentVersion & Pick<ReadingTask, 'row'>;

const restartable = new WeakMap<Db, Readings>();

class ReadFirst extends Error {
  constructor(readonly tasks: ReadingTask[]) {
    super('Large notices are read outside the transaction');
  }
}

/** Does the slow part of storing. It leaves the process free for other work meanwhile. */
export async function prepareNotices(db: Db, versions: Unread[]): Promise<PreparedNotice[]> {
  const tasks = await tasksFor(db, versions);
  const readouts = await (db.isTransaction ? readUnderLock(db, tasks) : readFreely(tasks));
  return versions.map(({ id, hash, record }, at) => Object.assign({ id, hash, record }, readouts[at]));
}

function readFreely(tasks: ReadingTask[]): Promise<Readout[]> {
  const weight = tasks.reduce((sum, task) => sum + LEAST_WEIGHT + lengthOf(task), 0);
  const isWorthIt = weight > LARGE || (weight > 0 && isThreadRunning());
  return isWorthIt ? readInThread(tasks) : flatMapInTurns(tasks, (task) => readOne(task).readout);
}

/** Nothing waits for a thread here if it can be helped, since an import may have queued much before it. */
async function readUnderLock(tx: Db, tasks: ReadingTask[]): Promise<Readout[]> {
  const readings = restartable.get(tx);
  const large = new Map(
    tasks.filter((task) => lengthOf(task) > LARGE).map((task) => [task, readings?.get(keyOf(task))]),
  );
  const unread = [...large].flatMap(([task, readout]) => (readout ? [] : task));
  if (readings && unread.length > 0) throw new ReadFirst(unread);
  for (const task of unread) large.set(task, (await readInThread([task]))[0]);
  return flatMapInTurns(tasks, (task) => large.get(task) ?? readOne(task).readout);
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
        for (const task of error.tasks)
          for (const readout of await readInThread([task])) readings.set(keyOf(task), readout);
      }
    }
  };
}

async function tasksFor(db: Db, versions: Unread[]): Promise<ReadingTask[]> {
  if (versions.length === 0) return [];
  const ids = versions.map(({ id }) => id);
  const [attachments, editsOf] = [await loadContents(db, ids), await loadEdits(db, ids)];
  const [taught, lineRules, forPostgres] = [await loadTaughtLabels(db), await loadLineRules(db), isPostgres(db)];
  return versions.map(({ id, hash, record, row }) => {
    const { own, inherited } = editsOf(id);
    const version = { id, hash, record };
    return { version, row, attachments: attachments.get(id) ?? [], own, inherited, taught, lineRules, forPostgres };
  });
}

function lengthOf({ version, attachments }: ReadingTask): number {
  return [version.record, ...attachments].reduce((sum, { html, text }) => sum + (html ?? text ?? '').length, 0);
}

const keyOf = (task: ReadingTask): string => sha256(JSON.stringify(task));
