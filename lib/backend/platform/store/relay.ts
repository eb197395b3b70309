import { DummyDriver, Kysely, type CompiledQuery, type DatabaseConnection, type QueryResult } from 'kysely';
import type { Db } from './schema';
import { Pool } from './pool';

type Run = (query: CompiledQuery) => Promise<QueryResult<unknown>>;

/** Is the same for a store, its transactions and all that is relayed to it. Key by this what a store has one of. */
export const storeOf = (db: Db): object => db.getExecutor().adapter;

class RelayDriver extends DummyDriver implements DatabaseConnection {
  constructor(private readonly run: Run) {
    super();
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.run(query) as Promise<QueryResult<Row>>;
  }

  streamQuery(): never {
    throw new Error('Long reads page by key; they are not streamed');
  }

  override beginTransaction(): never {
    throw new Error('A relay has no transactions');
  }
}

/** The store, with each statement handed to `run`. */
export function relay(db: Db, run: Run): Db {
  const executor = db.getExecutor();
  return new Kysely({
    dialect: {
      createDriver: () => new RelayDriver(run),
      createAdapter: () => executor.adapter,
      createQueryCompiler: () => executor,
      createIntrospector: () => db.introspection,
    },
  });
}

/** The store, one statement at a time. Work that runs ahead is in no hurry, and each further reader is a thread. */
export function oneAtATime(db: Db): Db {
  const turns = new Pool([db]);
  return relay(db, (query) => turns.use(() => db.executeQuery(query)));
}
