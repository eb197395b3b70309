import type { Kysely } from 'kysely';

/** Each feature adds its own tables to this, in its `tables.ts`. */
export interface Schema {
  migrations: { name: string };
}

/** The store, or a transaction on it. Inside a transaction use only that: SQLite has one writer. */
export type Db = Kysely<Schema>;

export type Flag = 0 | 1;
