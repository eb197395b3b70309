import { CompiledQuery, type Compilable } from 'kysely';
import { Recent } from '@/lib/backend/platform/core/recent';
import { relay, storeOf } from '@/lib/backend/platform/store/relay';
import type { Db } from '@/lib/backend/platform/store/schema';
import { UNVERSIONED } from './versions';
import { viewOf, withView, type Versions } from './view';
import { freezeAndWeigh } from './weigh';

/** For each store in a process, in bytes as `freezeAndWeigh` guesses them. */
const MEMORY = 32 * 2 ** 20;
const HEAVIEST = MEMORY / 8;

/** Data that JSON tells apart. */
export type Plain<Value> = Value extends string | number | boolean | null | undefined
  ? Value
  : Value extends ((...args: never[]) => unknown) | ReadonlyMap<unknown, unknown> | ReadonlySet<unknown>
    ? never
    : { [Key in keyof Value]: Plain<Value[Key]> };

interface Held {
  /** They were read before the value was, so it is never older than they say. Once it is loaded, only its own tables'. */
  versions: Versions;
  tables: Set<string>;
  value: Promise<unknown>;
  isLoading: boolean;
}

const memories = new WeakMap<object, Recent<Held>>();
const wordsOfStatements = new Recent<string[]>(2 ** 20);
let functions = 0;

/**
 * Holds what `load` gives for its arguments until any process changes a table that it read. It must depend on nothing
 * but the store and its arguments, so pass it the day or the minute. The result is shared, and frozen. A failure is not
 * held, and a transaction always reads afresh.
 */
export function remembered<Args extends unknown[], Value>(
  load: (db: Db, ...args: Args) => Promise<Value>,
): (db: Db, ...args: Args & Plain<Args>) => Promise<Value> {
  const name = String(functions++);
  return (db, ...args) =>
    db.isTransaction ? load(db, ...args) : recall(db, name + JSON.stringify(args), (noting) => load(noting, ...args));
}

const rowsOfStatement = remembered(async (db, sql: string, parameters: readonly (string | number | null)[]) => {
  return (await db.executeQuery(CompiledQuery.raw(sql, [...parameters]))).rows;
});

/** A select's rows, remembered by its text and values. */
export function rememberedRows<Row>(db: Db, query: Compilable<Row>): Promise<Row[]> {
  const { sql, parameters } = query.compile();
  return rowsOfStatement(db, sql, parameters as (string | number | null)[]) as Promise<Row[]>;
}

async function recall<Value>(db: Db, key: string, load: (db: Db) => Promise<Value>): Promise<Value> {
  const view = viewOf(db);
  const versions = await view.versions();
  let memory = memories.get(storeOf(db));
  if (!memory) memories.set(storeOf(db), (memory = new Recent(MEMORY)));
  let held = memory.get(key);
  if (held?.isLoading && held.versions !== versions) {
    // Which tables it rests on is known only at its end.
    await held.value.catch(() => undefined);
    held = memory.get(key);
  }
  if (!held || !isCurrent(held, versions)) held = hold(db, memory, key, versions, load);
  try {
    return (await held.value) as Value;
  } finally {
    if (view.tables) for (const table of held.tables) view.tables.add(table);
  }
}

function isCurrent(held: Held, versions: Versions): boolean {
  if (held.isLoading) return held.versions === versions;
  for (const [table, version] of held.versions) if (versions.get(table) !== version) return false;
  return true;
}

function hold(db: Db, memory: Recent<Held>, key: string, versions: Versions, load: (db: Db) => Promise<unknown>): Held {
  const tables = new Set<string>();
  const noting = relay(db, (query) => {
    for (const word of wordsOf(query.sql)) if (versions.has(word) || UNVERSIONED.has(word)) tables.add(word);
    return db.executeQuery(query);
  });
  const view = { versions: async (): Promise<Versions> => versions, tables, inSlowLane: viewOf(db).inSlowLane };
  async function loaded(): Promise<unknown> {
    let weight = Infinity;
    try {
      const value = await Promise.resolve(withView(view, noting)).then(load);
      weight = freezeAndWeigh(value) + 2 * key.length + 100 * tables.size + 700;
      return value;
    } finally {
      held.isLoading = false;
      // Every write makes a new list of all versions, which weighs more than most values do.
      held.versions = new Map([...tables].map((table) => [table, versions.get(table) ?? NaN]));
      const mayStay = weight <= HEAVIEST && ![...UNVERSIONED].some((table) => tables.has(table));
      if (mayStay) memory.set(key, held, weight);
      else memory.delete(key);
    }
  }
  const held: Held = { versions, tables, isLoading: true, value: loaded() };
  return memory.set(key, held);
}

/** Any word may name a table. Taking a column for one costs a needless reading, and no more. */
function wordsOf(statement: string): string[] {
  return (
    wordsOfStatements.get(statement) ??
    wordsOfStatements.set(statement, [...new Set(statement.toLowerCase().match(/\w+/g))], statement.length)
  );
}
