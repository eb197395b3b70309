import { sql } from 'kysely';
import { isPostgres } from './dialect';
import { VERSIONS } from './memory/versions';
import type { Db } from './schema';

// Reading and filling every table, whatever tables a release has.

export type AnyRow = Record<string, string | number | Buffer | null>;

const PAGE_BYTES = 2_000_000;
const MOST_ROWS = 2000;
const MOST_PARAMETERS = 30_000;

/** Every table but the search index, which is made from the others, and the tables' versions. */
export async function tableNames(db: Db): Promise<string[]> {
  const listing = isPostgres(db)
    ? sql<{ name: string }>`select tablename as name from pg_tables where schemaname = current_schema()`
    : sql<{ name: string }>`select name from pragma_table_list where schema = 'main' and type = 'table'`;
  const names = (await listing.execute(db)).rows.map(({ name }) => name);
  return names.filter((name) => !name.startsWith('sqlite_') && name !== 'noticeSearch' && name !== VERSIONS).sort();
}

/** Sees the store as it was at one moment, while others go on writing. */
export function inSnapshot<Result>(db: Db, read: (tx: Db) => Promise<Result>): Promise<Result> {
  return db.transaction().setAccessMode('read only').setIsolationLevel('repeatable read').execute(read);
}

export async function countRows(db: Db, table: string): Promise<number> {
  return (await sql<{ count: number }>`select count(*) as count from ${sql.id(table)}`.execute(db)).rows[0]?.count ?? 0;
}

/** A table's rows, in pages of about the same weight however large a row is. */
export async function* rowsOf(tx: Db, table: string): AsyncGenerator<AnyRow[]> {
  const nextPage = isPostgres(tx) ? await postgresPager(tx, table) : sqlitePager(tx, table);
  for (let rows = await nextPage(4); rows.length > 0;) {
    yield rows;
    const bytes = rows.flatMap(Object.values).reduce((sum: number, value) => sum + (value?.length ?? 8), 1);
    rows = await nextPage(Math.min(Math.ceil((rows.length * PAGE_BYTES) / bytes), rows.length * 4, MOST_ROWS));
  }
}

type Pager = (size: number) => Promise<AnyRow[]>;

async function postgresPager(tx: Db, table: string): Promise<Pager> {
  await sql`declare ${sql.id(table)} no scroll cursor for select * from ${sql.id(table)}`.execute(tx);
  return async (size) => (await sql<AnyRow>`fetch ${sql.lit(size)} from ${sql.id(table)}`.execute(tx)).rows;
}

function sqlitePager(tx: Db, table: string): Pager {
  let last = Number.MIN_SAFE_INTEGER;
  return async (size) => {
    const page = sql<AnyRow>`select rowid as "~", * from ${sql.id(table)} where rowid > ${last} order by rowid limit ${size}`;
    const { rows } = await page.execute(tx);
    last = Number(rows.at(-1)?.['~']);
    return rows.map(({ '~': _rowid, ...row }) => row);
  };
}

/** Empties the tables and lets `fill` insert rows in any order. References are checked at the end. */
export async function refill(tx: Db, tables: string[], fill: () => Promise<void>): Promise<void> {
  const references = isPostgres(tx) ? await dropReferences(tx) : [];
  if (!isPostgres(tx)) await sql`pragma defer_foreign_keys = on`.execute(tx);
  for (const table of tables) await sql`delete from ${sql.id(table)}`.execute(tx);
  await fill();
  for (const { owner, name, definition } of references) {
    await sql`alter table ${sql.raw(owner)} add constraint ${sql.id(name)} ${sql.raw(definition)}`.execute(tx);
  }
  if (isPostgres(tx)) await advanceSequences(tx);
}

export async function insertRows(tx: Db, table: string, rows: AnyRow[]): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const step = Math.floor(MOST_PARAMETERS / (columns.length || 1));
  // SQLite can hold a NUL character in text, and PostgreSQL cannot.
  const storable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '') : value);
  for (let at = 0; at < rows.length; at += step) {
    const tuples = rows
      .slice(at, at + step)
      .map((row) => sql`(${sql.join(columns.map((name) => storable(row[name])))})`);
    const names = sql.join(columns.map((name) => sql.id(name)));
    await sql`insert into ${sql.id(table)} (${names}) values ${sql.join(tuples)}`.execute(tx);
  }
}

interface Reference {
  owner: string;
  name: string;
  definition: string;
}

async function dropReferences(tx: Db): Promise<Reference[]> {
  const { rows } = await sql<Reference>`
    select conrelid::regclass::text as owner, conname as name, pg_get_constraintdef(oid) as definition
    from pg_constraint where contype = 'f' and connamespace = current_schema()::regnamespace`.execute(tx);
  for (const { owner, name } of rows) {
    await sql`alter table ${sql.raw(owner)} drop constraint ${sql.id(name)}`.execute(tx);
  }
  return rows;
}

async function advanceSequences(tx: Db): Promise<void> {
  const { rows } = await sql<{ owner: string; name: string }>`
    select table_name as owner, column_name as name from information_schema.columns
    where table_schema = current_schema() and column_default like 'nextval%'`.execute(tx);
  for (const { owner, name } of rows) {
    await sql`select setval(pg_get_serial_sequence(quote_ident(${owner}), ${name}), max(${sql.id(name)}))
      from ${sql.id(owner)} having max(${sql.id(name)}) > 0`.execute(tx);
  }
}
