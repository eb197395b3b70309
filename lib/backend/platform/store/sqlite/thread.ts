import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';
import { Statements, type Result } from './statements';
import { pause, WriteLock } from './write-lock';
import { Upkeep } from './upkeep';

export interface Statement {
  sql: string;
  parameters?: readonly unknown[];
  /** In place of `parameters`: the statement runs once for each, and all count or none. */
  rows?: (readonly unknown[])[];
}

export interface SessionOptions {
  file: string;
  /** How long a statement waits for another process's lock, in milliseconds. */
  lockWait: number;
  writes: boolean;
}

export type Answer = Result | { error: string; code?: string };

const CONTROLS_TRANSACTION = /^(?:begin|commit|rollback)\b/;
const CHANGES_ROWS = /^\s*(?:insert|update|delete|with)\b/i;

const { file, lockWait, writes } = workerData as SessionOptions;
const statements = new Statements();
const lock = new WriteLock(lockWait);
let upkeep: Upkeep | undefined;
let connection: Database.Database | undefined;

function connect(): Database.Database {
  const database = new Database(file);
  database.exec(`pragma busy_timeout = ${lockWait}`);
  useWriteAheadLog(database);
  database.exec('pragma synchronous = full; pragma foreign_keys = on; pragma journal_size_limit = 67108864');
  if (writes) upkeep = new Upkeep(database, statements);
  else database.exec('pragma cache_size = -4096');
  return database;
}

// Switching a new file to WAL ignores the busy timeout, so processes that start together must try again.
function useWriteAheadLog(database: Database.Database, triesLeft = 100): void {
  try {
    database.exec('pragma journal_mode = wal');
  } catch (error) {
    if (triesLeft === 0 || !String(error).includes('locked')) throw error;
    pause(50);
    useWriteAheadLog(database, triesLeft - 1);
  }
}

/** The driver cannot reset a prepared statement, so `exec`, which leaves none behind, waits for the write lock. */
function run({ sql, rows = [] }: Statement): Result {
  const database = (connection ??= connect());
  if (CONTROLS_TRANSACTION.test(sql)) {
    if (sql === 'begin immediate') lock.take(database);
    else database.exec(sql);
    return { rows: [], changes: 0 };
  }
  const runAll = (): Result[] => rows.map((row) => statements.run(database, sql, row));
  const needsLock = writes && !database.inTransaction && CHANGES_ROWS.test(sql);
  const results = needsLock ? underLock(database, runAll) : runAll();
  return { rows: results.flatMap((one) => one.rows), changes: results.reduce((sum, one) => sum + one.changes, 0) };
}

function underLock<Value>(database: Database.Database, work: () => Value): Value {
  lock.take(database);
  try {
    const value = work();
    database.exec('commit');
    return value;
  } finally {
    if (database.inTransaction) database.exec('rollback');
  }
}

/** The commit has been answered, and holds whatever happens here. A fault that lasts shows in the next statement. */
function afterCommit(): void {
  try {
    upkeep?.afterWrite(lock.released());
  } catch {
    // The log stays as it is.
  }
}

parentPort?.on('message', (statement: Statement | 'close') => {
  if (statement === 'close') {
    connection?.close();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage(run(statement));
    if (statement.sql === 'commit') afterCommit();
  } catch (error) {
    statements.forget(statement.sql);
    const { message, code } = error as NodeJS.ErrnoException;
    parentPort?.postMessage({ error: message, code } satisfies Answer);
  }
});
