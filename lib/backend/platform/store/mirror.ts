import { randomInt } from 'node:crypto';
import { sql, type SelectQueryBuilder } from 'kysely';
import { fromJson, toJson, type Json } from '@/lib/backend/platform/core/json';
import { lock } from './dialect';
import { remembered } from './memory';
import { storeOf } from './relay';
import type { Db, Schema } from './schema';
import { inSnapshot } from './whole-store';

// A mirror is a copy of some tables in a process's memory. Writers log the keys that they touch, and every use of the
// mirror first reads those keys again, so it is as fresh as a query, on every machine.

type Topic = 'ledger' | 'companies';

declare module './schema' {
  interface Schema {
    /** A topic's turns rise in the order of their commits. Only the oldest are ever deleted. */
    changeLog: { topic: Topic; turn: number; keys: Json<string[]> };
  }
}

/** Turns rise by random steps, so a store that was put back to an earlier state does not give the same ones again. */
const USUAL_STEP = 2 ** 19;
/** About so many. A mirror that is further behind is read afresh. */
const TURNS_KEPT = 2000;
const TURNS_A_TRIM = 200;

export async function noteChanges(tx: Db, topic: Topic, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await lock(tx, 'notices');
  const step = randomInt(1, 2 * USUAL_STEP);
  const next = sql<number>`(select coalesce(max(turn), 0) + ${step} from "changeLog" where topic = ${topic})`;
  const { turn } = await tx
    .insertInto('changeLog')
    .values({ topic, turn: next, keys: toJson([...new Set(keys)]) })
    .returning('turn')
    .executeTakeFirstOrThrow();
  if (turn % TURNS_A_TRIM > 0) return;
  await tx
    .deleteFrom('changeLog')
    .where('topic', '=', topic)
    .where('turn', '<=', turn - TURNS_KEPT * USUAL_STEP)
    .execute();
}

/** Brings a copy up to date for these keys, or for all there are, from a snapshot of `store`. */
type Refresh<Copy> = (snapshot: Db, copy: Copy | undefined, keys: string[] | 'all', store: Db) => Promise<Copy>;

interface State<Copy> {
  copy?: Copy;
  turn: number;
  busy: Promise<unknown>;
}

const opened = new WeakMap<object, Db>();

/** Mirrors are read through the store itself, since what is relayed to it cannot take a snapshot. */
export function allowMirrors(db: Db): void {
  opened.set(storeOf(db), db);
}

export function mirrorOf<Copy>(topic: Topic, refresh: Refresh<Copy>): (db: Db) => Promise<Copy> {
  const states = new WeakMap<Db, State<Copy>>();
  const logIn = (db: Db): SelectQueryBuilder<Schema, 'changeLog', object> =>
    db.selectFrom('changeLog').where('topic', '=', topic);
  const lastTurn = async (db: Db): Promise<number> =>
    (await logIn(db).select('turn').orderBy('turn', 'desc').limit(1).executeTakeFirst())?.turn ?? 0;
  const knownLastTurn = remembered(lastTurn);

  const isLogged = async (db: Db, turn: number): Promise<boolean> =>
    (await logIn(db).select('turn').where('turn', '=', turn).executeTakeFirst()) !== undefined;

  async function catchUp(snapshot: Db, state: State<Copy>, store: Db): Promise<Copy> {
    const turn = await lastTurn(snapshot);
    const isUnbroken = state.copy && (await isLogged(snapshot, state.turn));
    const changes = isUnbroken ? await logIn(snapshot).select('keys').where('turn', '>', state.turn).execute() : [];
    const keys = isUnbroken ? [...new Set(changes.flatMap((change) => fromJson(change.keys)))] : 'all';
    state.copy = await refresh(snapshot, state.copy, keys, store);
    state.turn = turn;
    return state.copy;
  }

  return async (db) => {
    // A transaction sees another moment than the store does, and so has a copy of its own.
    const store = db.isTransaction ? db : (opened.get(storeOf(db)) ?? db);
    const state = states.get(store) ?? { turn: 0, busy: Promise.resolve() };
    states.set(store, state);
    const wanted = await knownLastTurn(db);
    if (state.copy && state.turn === wanted) return state.copy;
    const read = (snapshot: Db): Promise<Copy> => catchUp(snapshot, state, store);
    const copy = state.busy.then(async () => {
      // A copy is ahead when a later request has moved it on, but also when the store has been put back.
      const isCurrent = state.turn === wanted || (state.turn > wanted && (await isLogged(store, state.turn)));
      if (state.copy && isCurrent) return state.copy;
      return db.isTransaction ? read(db) : inSnapshot(store, read);
    });
    state.busy = copy.catch(() => undefined);
    return copy;
  };
}
