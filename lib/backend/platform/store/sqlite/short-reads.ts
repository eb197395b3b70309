import { pathToFileURL } from 'node:url';
import type { CompiledQuery, QueryResult } from 'kysely';
import Database from 'libsql';
import { Recent } from '@/lib/backend/platform/core/recent';
import { prepareSelect, type Select } from './one-piece';

// Passing a read to a thread costs several times what a look-up by key does. But a read on this thread stalls every
// request, so only the plan may say that it is short: a timing would not tell what other values will cost.

/** A value of one of these names one thing, or one notice's, project's or user's own rows. */
const KEYS = ['rowid', 'id', 'sortKey', 'noticeId', 'projectId', 'mainId', 'retenderOfId', 'planId', 'tokenHash'];
const BY_KEY = new RegExp(`^SEARCH \\S+ USING (?!AUTOMATIC)[^(]*\\((?:\\w+=\\? AND )*(?:${KEYS.join('|')})=\\?`);
const READS_NO_TABLE =
  /^(?:USE TEMP B-TREE|(?:CORRELATED )?(?:SCALAR|LIST) SUBQUERY|SCAN CONSTANT ROW|MULTI-INDEX OR|INDEX \d|COMPOUND|LEFT-MOST|UNION|SCAN tableVersions$)/;
/** With its plan, this bounds how many keys a read looks up. */
const MOST_PARAMETERS = 400;
/** In milliseconds. */
const LONGEST_TURN = 50;
/** In characters of their text. */
const KNOWN_STATEMENTS = 2 ** 20;
const KEPT_PREPARED = 300;

/** Whether every step of a plan looks up a key. */
export const isShort = (plan: string[]): boolean =>
  plan.every((step) => BY_KEY.test(step) || READS_NO_TABLE.test(step));

function planOf(database: Database.Database, sql: string): string[] {
  const statement = database.prepare(`explain query plan ${sql}`);
  const steps = statement.all() as { detail: string }[];
  // A plan stays open after its last row, and the connection would never see a later write. `get` resets it.
  statement.get();
  return steps.map(({ detail }) => detail);
}

/** Runs reads by key on the calling thread. */
export class ShortReads {
  /** A statement is only counted at first: one that never comes again is not worth a plan. */
  private readonly known = new Recent<'seen' | 'short' | 'long'>(KNOWN_STATEMENTS);
  private open: { database: Database.Database; selects: Recent<Select> } | undefined;
  private turnBegan: number | undefined;

  constructor(private readonly file: string) {}

  /** Undefined when the read is for a thread. */
  run<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> | undefined {
    if (parameters.length > MOST_PARAMETERS) return undefined;
    let kind = this.known.get(sql);
    if (!kind) this.known.set(sql, 'seen', sql.length);
    if (!kind || kind === 'long' || this.isTurnOver()) return undefined;
    try {
      const { database, selects } = (this.open ??= { database: this.connect(), selects: new Recent(KEPT_PREPARED) });
      if (kind === 'seen') kind = this.known.set(sql, isShort(planOf(database, sql)) ? 'short' : 'long', sql.length);
      if (kind === 'long') return undefined;
      const select = selects.get(sql) ?? selects.set(sql, prepareSelect(database, sql));
      return { rows: select(parameters) as Row[] };
    } catch {
      // This connection never waits for a lock. The thread does, and reports any other error.
      this.known.delete(sql);
      this.close();
      return undefined;
    }
  }

  close(): void {
    const { database } = this.open ?? {};
    this.open = undefined;
    try {
      database?.exec('detach store');
    } catch {
      // A statement that met a lock still holds the file, until it is collected.
    }
    database?.close();
  }

  /** A loop that only ever awaits short reads would never let another request in. */
  private isTurnOver(): boolean {
    if (this.turnBegan === undefined) setImmediate(() => (this.turnBegan = undefined));
    this.turnBegan ??= performance.now();
    return performance.now() - this.turnBegan > LONGEST_TURN;
  }

  /** The driver closes a connection only when its statements have been collected, but detaches a file at once. */
  private connect(): Database.Database {
    const database = new Database(':memory:');
    database.prepare('attach ? as store').run([`${pathToFileURL(this.file)}?mode=rw`]);
    database.exec('pragma query_only = on; pragma store.cache_size = -8192');
    return database;
  }
}
