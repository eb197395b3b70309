import { DummyDriver, Kysely, type CompiledQuery, type DatabaseConnection, type QueryResult } from 'kysely';
import { Pool } from './pool';
import type { Db } from './schema';

/** Fewer than SQLite's readers and PostgreSQL's connections, so some are always left for quick reads. */
const STATEMENTS_AT_ONCE = 2;

const lanes = new WeakMap<Db, Db>();

/** For reads that add up a whole market: those of all users take turns. The lane has no transactions. */
export function inSlowLane<Context extends { db: Db }>(context: Context): Context {
  const db = lanes.get(context.db) ?? laneOn(context.db);
  lanes.set(context.db, db);
  return { ...context, db };
}

class LaneDriver extends DummyDriver implements DatabaseConnection {
  private readonly turns: Pool<Db>;

  constructor(db: Db) {
    super();
    this.turns = new Pool(Array.from({ length: STATEMENTS_AT_ONCE }, () => db));
  }

  override async acquireConnection(): Promise<DatabaseConnection> {
    return this;
  }

  executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    return this.turns.use((db) => db.executeQuery<Row>(query));
  }

  streamQuery(): never {
    throw new Error('Long reads page by key; they are not streamed');
  }

  override beginTransaction(): never {
    throw new Error('The slow lane has no transactions');
  }
}

function laneOn(db: Db): Db {
  const executor = db.getExecutor();
  return new Kysely({
    dialect: {
      createDriver: () => new LaneDriver(db),
      createAdapter: () => executor.adapter,
      createQueryCompiler: () => executor,
      createIntrospector: () => db.introspection,
    },
  });
}
