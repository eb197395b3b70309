import { viewOf, withView } from './memory/view';
import { Pool } from './pool';
import { relay, storeOf } from './relay';
import type { Db } from './schema';

/** Fewer than SQLite's readers and PostgreSQL's connections, so some are always left for quick reads. */
const STATEMENTS_AT_ONCE = 2;

const lanes = new WeakMap<object, Pool<number>>();

/** For reads that add up a whole market: those of all users take turns. The lane has no transactions. */
export function inSlowLane<Context extends { db: Db }>(context: Context): Context {
  const { db } = context;
  const view = viewOf(db);
  if (view.inSlowLane) return context;
  const turns = lanes.get(storeOf(db)) ?? new Pool(Array.from({ length: STATEMENTS_AT_ONCE }, (_, at) => at));
  lanes.set(storeOf(db), turns);
  const lane = relay(db, (query) => turns.use(() => db.executeQuery(query)));
  return { ...context, db: withView({ ...view, inSlowLane: true }, lane) };
}
