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

/** `fork` makes a copy that `refresh` can change without touching the first. */
export function mirrorOf<Copy>(
  topic: Topic,
  refresh: Refresh<Copy>,
  fork = (copy: Copy): Copy => copy,
): (db: Db) => Promise<Copy> {
  const states = new WeakMap<Db, State<Copy>>();
  const logIn = (db: Db): SelectQueryBuilder<Schema, 'changeLog', object> =>
    db.selectFrom('changeLog').where('topic', '=', topic);
  const lastTurn = async (db: Db): Promise<number> =>
    (await logIn(db).select('turn').orderBy('turn', 'desc').limit(1).executeTakeFirst())?.turn ?? 0;
  const knownLastTurn = remembered(lastTurn);

  function stateOf(db: Db): State<Copy> {
    const state = states.get(db) ?? { turn: 0, busy: Promise.resolve() };
    states.set(db, state);
    return state;
  }

  /** Moves a copy to the moment that a snapshot sees, which for an export may lie before its own. */
  async function move(state: State<Copy>, snapshot: Db, store: Db): Promise<Copy> {
    const turn = await lastTurn(snapshot);
    if (state.copy && turn === state.turn) return state.copy;
    const [from, to] = [Math.min(turn, state.turn), Math.max(turn, state.turn)];
    const log = logIn(turn < state.turn ? store : snapshot)
      .select(['turn', 'keys'])
      .orderBy('turn');
    const changes = state.copy ? await log.where('turn', '>=', from).where('turn', '<=', to).execute() : [];
    const isUnbroken = changes[0]?.turn === from && changes.at(-1)?.turn === to;
    const keys = isUnbroken ? [...new Set(changes.slice(1).flatMap((change) => fromJson(change.keys)))] : 'all';
    state.copy = await refresh(snapshot, state.copy, keys, store);
    state.turn = turn;
    return state.copy;
  }

  function inTurn(state: State<Copy>, work: () => Promise<Copy>): Promise<Copy> {
    const copy = state.busy.then(work);
    state.busy = copy.catch(() => undefined);
    return copy;
  }

  async function ofStore(store: Db, wanted: number): Promise<Copy> {
    const state = stateOf(store);
    // A copy is ahead when a later request has moved it on, but also when the store has been put back.
    const current = (): Copy | undefined => (state.turn === wanted ? state.copy : undefined);
    return (
      current() ?? inTurn(state, async () => current() ?? inSnapshot(store, (snapshot) => move(state, snapshot, store)))
    );
  }

  /** A transaction sees another moment than the store does, and so has a fork of its own. */
  function ofTransaction(tx: Db, store: Db): Promise<Copy> {
    const [state, first] = [stateOf(tx), stateOf(store)];
    return inTurn(state, async () => {
      if (!state.copy) {
        await ofStore(store, await lastTurn(store));
        await inTurn(first, async () => {
          state.turn = first.turn;
          return (state.copy = fork(first.copy as Copy));
        });
      }
      return move(state, tx, store);
    });
  }

  return async (db) => {
    const store = opened.get(storeOf(db)) ?? db;
    return db.isTransaction ? ofTransaction(db, store) : ofStore(store, await knownLastTurn(db));
  };
}
