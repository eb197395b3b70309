import { PostgresAdapter, sql, type ColumnDataType, type Expression, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from './schema';

// All that differs between SQLite and PostgreSQL is in this file, search-index.ts and whole-store.ts.

export function isPostgres(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** Whether the search index gives its hits by key at no further cost. */
export const findsHitsInOrder = (db: Db): boolean => !isPostgres(db);

/** Column types. Flags are `integer` 0 or 1, JSON is `text`, and fen and instants are `bigint`. */
export function columnTypes(db: Db): Record<'bytes' | 'integerKey' | 'serialKey', ColumnDataType> {
  return isPostgres(db)
    ? { bytes: 'bytea', integerKey: 'bigint', serialKey: 'bigserial' }
    : { bytes: 'blob', integerKey: 'integer', serialKey: 'integer' };
}

/** Waits for other transactions that hold this name, and holds it until the end. SQLite has one writer anyway. */
export async function lock(tx: Db, name: string): Promise<void> {
  if (isPostgres(tx)) await sql`select pg_advisory_xact_lock(hashtext(current_schema() || ${name}))`.execute(tx);
}

/** Ends a select that picks rows to claim, so that claimers pass each other by. */
export function skipLocked(db: Db): RawBuilder<unknown> {
  return isPostgres(db) ? sql`for update skip locked` : sql``;
}

/** Whether a column holds some text, letter case aside. Unlike with LIKE, `%` and `_` are text. */
export function contains(db: Db, column: string | RawBuilder<string>, text: string): RawBuilder<SqlBool> {
  const find = sql.raw(isPostgres(db) ? 'strpos' : 'instr');
  const held = typeof column === 'string' ? sql.ref(column) : column;
  // Chinese has no case, and lowering each row would be most of the work.
  const hasCase = text.toLowerCase() !== text.toUpperCase();
  return hasCase ? sql`${find}(lower(${held}), lower(${text})) > 0` : sql`${find}(${held}, ${text}) > 0`;
}

/** One column begins with another, and is longer. It compares bytes, so PostgreSQL needs an index with `collate "C"`. */
export function beginsWith(db: Db, column: string, start: string): RawBuilder<SqlBool> {
  const text = sql`${sql.ref(column)} ${sql.raw(isPostgres(db) ? 'collate "C"' : '')}`;
  return sql`(${text} > ${sql.ref(start)} and ${text} < (${sql.ref(start)} || ${sql.lit('\u{10FFFD}')}))`;
}

/** A subquery of these texts, in one parameter however many they are. */
export function textList(db: Db, texts: string[]): RawBuilder<string> {
  const json = JSON.stringify(texts);
  return isPostgres(db)
    ? sql`(select json_array_elements_text(cast(${json} as json)))`
    : sql`(select value from json_each(${json}))`;
}

/** The same for whole numbers, as a column of this name. */
export function numberList(db: Db, numbers: number[], name: string): RawBuilder<number> {
  const elements = isPostgres(db)
    ? sql`json_array_elements_text(cast(${JSON.stringify(numbers)} as json))`
    : sql`json_each(${JSON.stringify(numbers)})`;
  return sql`(select cast(value as bigint) as ${sql.id(name)} from ${elements})`;
}

export async function databaseBytes(db: Db): Promise<number> {
  const query = isPostgres(db)
    ? sql<{ bytes: number }>`select pg_database_size(current_database()) as bytes`
    : sql<{ bytes: number }>`select page_count * page_size as bytes from pragma_page_count, pragma_page_size`;
  return (await query.execute(db)).rows[0]?.bytes ?? 0;
}

/** A query's rows as arrays of these columns. They come in one piece, which for many rows is several times as fast. */
export async function tuplesOf<Tuple>(db: Db, columns: string[], query: Expression<unknown>): Promise<Tuple[]> {
  const values = sql.join(columns.map((name) => sql.ref(name)));
  const json = isPostgres(db)
    ? sql`cast(json_agg(json_build_array(${values})) as text)`
    : sql`json_group_array(json_array(${values}))`;
  const { rows } = await sql<{ json: string | null }>`select ${json} as json from ${query} as picked`.execute(db);
  return JSON.parse(rows[0]?.json ?? '[]') as Tuple[];
}
