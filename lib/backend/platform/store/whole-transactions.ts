import type { CompiledQuery, DatabaseConnection, Dialect, Driver, QueryResult } from 'kysely';

/**
 * Left alone, a transaction whose caller caught a failed statement goes wrong in silence: PostgreSQL answers `commit`
 * by rolling back, and SQLite commits the rest, or stores each later statement by itself if it has rolled back already.
 * Here the first failure is the answer to every later statement, and to the commit.
 */
class WholeConnection implements DatabaseConnection {
  private isTransaction = false;
  private refusal: { error: unknown } | undefined;
  private lastStatement: Promise<unknown> = Promise.resolve();

  constructor(readonly inner: DatabaseConnection) {}

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.isTransaction ? this.inTurn(() => this.inner.executeQuery<Row>(query)) : this.inner.executeQuery(query);
  }

  streamQuery(): never {
    throw new Error('Long reads page by key; they are not streamed');
  }

  begin(start: () => Promise<void>): Promise<void> {
    this.isTransaction = true;
    return this.inTurn(start);
  }

  commit(end: () => Promise<void>): Promise<void> {
    return this.inTurn(() => end().then(() => this.refuseMore()));
  }

  async rollBack(end: () => Promise<void>): Promise<void> {
    this.refuseMore();
    await this.lastStatement;
    // On a lost connection this fails too, and the first error is the one to report.
    await end().catch(() => undefined);
  }

  /** The other branches of a `Promise.all` run on after one has failed. */
  private refuseMore(): void {
    this.refusal ??= { error: new Error('The transaction has ended') };
  }

  private inTurn<Result>(run: () => Promise<Result>): Promise<Result> {
    const result = this.lastStatement.then(() => (this.refusal ? Promise.reject(this.refusal.error) : run()));
    this.lastStatement = result.catch((error: unknown) => (this.refusal ??= { error }));
    return result;
  }
}

function wholeDriver(driver: Driver): Driver {
  return {
    init: () => driver.init(),
    acquireConnection: async () => new WholeConnection(await driver.acquireConnection()),
    beginTransaction: (held: WholeConnection, settings) =>
      held.begin(() => driver.beginTransaction(held.inner, settings)),
    commitTransaction: (held: WholeConnection) => held.commit(() => driver.commitTransaction(held.inner)),
    rollbackTransaction: (held: WholeConnection) => held.rollBack(() => driver.rollbackTransaction(held.inner)),
    releaseConnection: (held: WholeConnection) => driver.releaseConnection(held.inner),
    destroy: () => driver.destroy(),
  };
}

/** A transaction then either reports success and has stored everything, or fails and has stored nothing. */
export function withWholeTransactions(dialect: Dialect): Dialect {
  return {
    createDriver: () => wholeDriver(dialect.createDriver()),
    createAdapter: () => dialect.createAdapter(),
    createQueryCompiler: () => dialect.createQueryCompiler(),
    createIntrospector: (db) => dialect.createIntrospector(db),
  };
}
