import {
  SqliteAdapter,
  SqliteIntrospector,
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import { Pool } from '@/lib/backend/platform/store/pool';
import { FewShapesCompiler } from './compiler';
import { SqliteSession } from './session';
import { ShortReads } from './short-reads';

const READERS = 4;

/**
 * Runs short reads at once, sends others to any idle reader, and writes to the one writer, which a transaction keeps until it ends.
 * `withWholeTransactions` gives it a transaction's statements one at a time.
 */
class RoutingConnection implements DatabaseConnection {
  private held: SqliteSession | undefined;
  private lender: Pool<SqliteSession> | undefined;

  constructor(
    private readonly writer: Pool<SqliteSession>,
    private readonly readers: Pool<SqliteSession>,
    private readonly shortReads: ShortReads,
  ) {}

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.held) return this.held.run(query);
    const reads = query.query.kind === 'SelectQueryNode' || /^\s*select\b/i.test(query.sql);
    const result = reads ? this.shortReads.run<Row>(query) : undefined;
    if (result) return Promise.resolve(result);
    const queuedAt = performance.now();
    return (reads ? this.readers : this.writer).use((session) => session.run<Row>(query, queuedAt));
  }

  streamQuery(): never {
    throw new Error('Long reads page by key; they are not streamed');
  }

  async begin({ accessMode }: TransactionSettings): Promise<void> {
    const onlyReads = accessMode === 'read only';
    this.lender = onlyReads ? this.readers : this.writer;
    const queuedAt = performance.now();
    this.held = await this.lender.take();
    await this.held.run({ sql: onlyReads ? 'begin' : 'begin immediate' }, queuedAt);
  }

  async commit(): Promise<void> {
    await this.held?.run({ sql: 'commit' });
    this.release();
  }

  async rollBack(): Promise<void> {
    // A connection that may still be in a transaction must not be lent again.
    await this.held?.run({ sql: 'rollback' }).catch(() => this.held?.close());
    this.release();
  }

  release(): void {
    if (this.held) this.lender?.give(this.held);
    this.held = undefined;
  }
}

function createDriver(file: string, lockWait: number): Driver {
  const writer = new Pool([new SqliteSession({ file, lockWait, writes: true })]);
  const readers = new Pool(
    Array.from({ length: READERS }, () => new SqliteSession({ file, lockWait, writes: false })),
  );
  const shortReads = new ShortReads(file);
  return {
    init: async () => undefined,
    acquireConnection: async () => new RoutingConnection(writer, readers, shortReads),
    beginTransaction: (connection: RoutingConnection, settings) => connection.begin(settings),
    commitTransaction: (connection: RoutingConnection) => connection.commit(),
    rollbackTransaction: (connection: RoutingConnection) => connection.rollBack(),
    releaseConnection: async (connection: RoutingConnection) => connection.release(),
    destroy: async () => {
      shortReads.close();
      for (const pool of [readers, writer]) {
        const sessions = await Promise.all(pool.items.map(() => pool.take()));
        await Promise.all(sessions.map((session) => session.close()));
      }
    },
  };
}

export function sqliteDialect(file: string, lockWait = 30_000): Dialect {
  return {
    createDriver: () => createDriver(file, lockWait),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new FewShapesCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
