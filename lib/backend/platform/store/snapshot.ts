import { Pool } from './pool';
import { storeOf } from './relay';
import type { Db } from './schema';

/** Fewer than SQLite's readers and PostgreSQL's connections, so some are always left for quick reads. */
const AT_ONCE = 2;

const turns = new WeakMap<object, Pool<Db>>();

/** Yields what `read` does, from the store as it was at one moment, however slowly it is consumed. */
export async function* fromSnapshot<Item>(db: Db, read: (tx: Db) => AsyncIterable<Item>): AsyncGenerator<Item> {
  const pool = turns.get(storeOf(db)) ?? new Pool(Array.from({ length: AT_ONCE }, () => db));
  turns.set(storeOf(db), pool);
  await pool.take();
  try {
    const tx = await db.startTransaction().setAccessMode('read only').setIsolationLevel('repeatable read').execute();
    try {
      yield* read(tx);
    } finally {
      await tx.rollback().execute();
    }
  } finally {
    pool.give(db);
  }
}
