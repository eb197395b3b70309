import { Kysely, PostgresDialect, sql, type Dialect, type PostgresPoolClient } from 'kysely';
import type { DatabaseError, PoolClient } from 'pg';
import type { Logger } from 'pino';
import { dataFile } from '@/lib/backend/platform/core/data-folder';
import { Failure, reasonOf } from '@/lib/backend/platform/core/failure';
import type { Settings } from '@/lib/backend/platform/core/settings';
import { isRecurring } from './compiled';
import { withVersions } from './memory/versions';
import { allowMirrors } from './mirror';
import type { Db, Schema } from './schema';
import { sqliteDialect } from './sqlite/dialect';
import { withWholeTransactions } from './whole-transactions';

const ALL_CONNECTIONS_BUSY = 'timeout exceeded when trying to connect';

// The planner overrates subqueries that seldom run, and would spend a second compiling them. Starting a parallel worker
// takes longer than most statements do, and look-ups by key seldom wait for a disk. Past eight tables it would join in
// the written order, and so apply a company's filter last. Where the server can, it reads a search's hits ahead, and
// packs long texts with LZ4, which is twice as fast both ways.
const SESSION_SETTINGS = `set jit = off; set max_parallel_workers_per_gather = 0; set random_page_cost = 1.5;
  set join_collapse_limit = 11; set from_collapse_limit = 11;
  select set_config(name, '32', false) from pg_settings where name = 'effective_io_concurrency' and setting = '1';
  select set_config(name, 'lz4', false) from pg_settings where name = 'default_toast_compression' and 'lz4' = any(enumvals)`;

export async function openStore(settings: Settings, log: Logger): Promise<Db> {
  const dialect = settings.DATABASE_URL
    ? await postgresDialect(settings.DATABASE_URL, log)
    : sqliteDialect(dataFile(settings, 'workbench.db'));
  const db = new Kysely<Schema>({ dialect: withWholeTransactions(withVersions(dialect)) });
  allowMirrors(db);
  try {
    await sql`select 1`.execute(db);
    return db;
  } catch (error) {
    await db.destroy();
    const name = settings.DATABASE_URL ? 'DATABASE_URL' : 'WORKBENCH_DATA';
    throw new Failure('serverFault', {
      key: 'settings.databaseUnreachable',
      values: { name, reason: reasonOf(error) },
    });
  }
}

async function postgresDialect(connectionString: string, log: Logger): Promise<Dialect> {
  const { Pool, types } = await import('pg');
  // Fen, instants and sums all fit a double, and SQLite returns them as numbers too.
  types.setTypeParser(types.builtins.INT8, Number);
  types.setTypeParser(types.builtins.NUMERIC, Number);
  const pool = new Pool({
    connectionString,
    max: 10,
    connectionTimeoutMillis: 10_000,
    onConnect: (client) => client.query(SESSION_SETTINGS),
  });
  // Without listeners, a restart of the server would end this process.
  pool.on('error', (error) => log.warn({ reason: reasonOf(error) }, 'database connection lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  const connect = (): Promise<PostgresPoolClient> =>
    pool.connect().then(droppedWhenEnded, (cause: unknown) => {
      if (reasonOf(cause) === ALL_CONNECTIONS_BUSY) throw new Failure('overloaded');
      throw Object.assign(new Error(reasonOf(cause)), { code: 'STORE_UNREACHABLE' });
    });
  return new PostgresDialect({ pool: { connect, end: () => pool.end() } });
}

/** The server keeps each until its connection ends. */
const MOST_PREPARED = 200;

const prepared = new WeakMap<PoolClient, Map<string, string>>();

/** With a name, the server parses a statement once on each connection, and plans it once if its values do not matter. */
function nameFor(client: PoolClient, text: string): string | undefined {
  const names = prepared.get(client) ?? new Map<string, string>();
  prepared.set(client, names);
  if (!names.has(text) && names.size < MOST_PREPARED && isRecurring(text)) names.set(text, `s${names.size}`);
  return names.get(text);
}

/** The server says that it ends a connection just before it does, and the pool would lend it again in between. */
function droppedWhenEnded(client: PoolClient): PostgresPoolClient {
  let isEnded = false;
  const query = (text: string, values: unknown[]): Promise<unknown> =>
    client.query({ text, values, name: nameFor(client, text) }).catch((error: DatabaseError) => {
      isEnded ||= error.code?.startsWith('57P') ?? false;
      throw error;
    });
  return { query: query as PostgresPoolClient['query'], release: () => client.release(isEnded) };
}
