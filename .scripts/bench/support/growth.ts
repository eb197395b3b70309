import { sql } from 'kysely';
import { recountMonth } from '@/lib/backend/records/ledger/store';
import { loadSearchTexts } from '@/lib/backend/records/notices/reindex';
import { firstKeyAt } from '@/lib/backend/records/notices/sort-key';
import { isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addToIndex, toIndexEntry, type SearchText } from '@/lib/backend/platform/store/search-index';
import { inSlices } from '@/lib/backend/platform/store/slices';
import { insertRows, refill, tableNames } from '@/lib/backend/platform/store/whole-store';
import { regionChildren, regionPath, REGIONS } from '@/lib/domain/regions';
import { DAY } from '@/lib/domain/time';
import { chance, markOf } from './corpus';

// Multiplies an imported base inside the database. A copy has ids, days, places and marked names of its own. Raw rows
// and the dates inside JSON stay the base's, so a grown store is not one to read again or rebuild.

const MOST_YEARS = 5;
const MAINLAND_PROVINCES = 31;
/** Copies of notices that were published in the same second stand this far apart. */
const KEYS_A_COPY = 8192;

const OWNED = /^(?:noticeId|projectId|companyId|sortKey|rowid)$/;
const ID = /^(?:id|mark|(?!batchId|operatorId|userId).+Id)$/;
const DATE = /^(?:day|publishedAt|openingTime|siteVisit|window(?:Start|End)|.+Deadline|.+On)$/;

/** More copies are both more years of history and more notices in each year. */
function daysBack(copy: number, copies: number): number {
  const years = Math.min(Math.floor(Math.sqrt(copies)), MOST_YEARS);
  return (copy % years) * 365 + Math.floor(copy / years);
}

const keyShift = (copy: number, copies: number): number =>
  copy * KEYS_A_COPY - daysBack(copy, copies) * firstKeyAt(DAY);

/** A division of the same rank in another province. What lay inside a city still does. */
function moved(code: string, copy: number): string {
  return regionPath(code).reduce((parent: string, region) => {
    const choices = regionChildren(parent || null).slice(0, MAINLAND_PROVINCES);
    return choices[Math.floor(chance(region.code, copy) * choices.length)]?.code ?? parent;
  }, '');
}

/** A column's value in a copy. `growth` has a row for each copy. */
function copied(db: Db, name: string, type: string): string {
  const column = `base."${name}"`;
  if (name === 'sortKey' || name === 'rowid') return `${column} + growth.shift`;
  if (name === 'key') return `(${column} + growth.copy * 173961102589771) % ${2 ** 48}`;
  if (name === 'id' && type !== 'text') return `${column} + growth.copy * 100000`;
  if (type !== 'text') return column;
  if (name === 'region') return `(select place from moves where copy = growth.copy and region = ${column})`;
  if (ID.test(name)) {
    const twin = `substr(${column}, growth.cut + 1, 2) || substr(${column} || ${column}, growth.turn, 16) || growth.tag`;
    return `case when ${column} in (select id from lasting) then ${column} else ${twin} end`;
  }
  if (!DATE.test(name)) return `replace(${column}, '${markOf(0)}', growth.mark)`;
  const day = `substr(${column}, 1, 10)`;
  const earlier = isPostgres(db)
    ? `cast(cast(${day} as date) - growth.days as text)`
    : `date(${day}, -growth.days || ' days')`;
  return `${earlier} || substr(${column}, 11)`;
}

async function rowsOf<Row>(db: Db, text: string): Promise<Row[]> {
  return (await sql.raw<Row>(text).execute(db)).rows;
}

async function planCopies(tx: Db, copies: number): Promise<void> {
  await rowsOf(
    tx,
    'create temp table growth (copy bigint, days int, shift bigint, cut int, turn int, tag text, mark text)',
  );
  await rowsOf(tx, 'create temp table moves (copy bigint, region text, place text, primary key (copy, region))');
  await rowsOf(tx, `create temp table lasting as select id from companies where name not like '%${markOf(0)}%'`);
  for (let copy = 1; copy < copies; copy++) {
    const [days, shift, mark] = [daysBack(copy, copies), keyShift(copy, copies), markOf(copy)];
    const id = {
      cut: copy % 19,
      turn: 4 + (copy % 16),
      tag: copy.toString(16).padStart(2, '0'),
    };
    await insertRows(tx, 'growth', [{ copy, days, shift, mark, ...id }]);
    await insertRows(
      tx,
      'moves',
      REGIONS.map(({ code }) => ({ copy, region: code, place: moved(code, copy) })),
    );
  }
  if (isPostgres(tx)) await rowsOf(tx, 'analyze growth, moves, lasting');
}

/** An index is built far sooner in one go than row by row. */
async function withoutIndexes(tx: Db, table: string, fill: () => Promise<unknown>): Promise<void> {
  const indexes = await rowsOf<{ name: string; sql: string }>(
    tx,
    isPostgres(tx)
      ? `select indexname as name, indexdef as sql from pg_indexes
          where schemaname = current_schema() and tablename = '${table}' and indexdef not like 'CREATE UNIQUE%'`
      : `select name, sql from sqlite_schema where type = 'index' and tbl_name = '${table}' and sql is not null`,
  );
  for (const { name } of indexes) await rowsOf(tx, `drop index "${name}"`);
  await fill();
  for (const index of indexes) await rowsOf(tx, index.sql);
}

async function copyTable(tx: Db, table: string): Promise<void> {
  const columns = await rowsOf<{ name: string; type: string }>(
    tx,
    isPostgres(tx)
      ? `select column_name as name, data_type as type from information_schema.columns
          where table_schema = current_schema() and table_name = '${table}' order by ordinal_position`
      : `select name, lower(type) as type from pragma_table_info('${table}')`,
  );
  const names = columns.map(({ name }) => name);
  if (!['projects', 'companies'].includes(table) && !names.some((name) => OWNED.test(name))) return;
  const company = { companies: 'id', companySpellings: '"companyId"' }[table];
  // Rows lie on disk as they would have arrived.
  const order = names.findIndex((name) => ['sortKey', 'rowid', 'day'].includes(name)) + 1;
  await rowsOf(
    tx,
    `create temp table base as select * from "${table}"
    ${company ? `where ${company} not in (select id from lasting)` : ''}`,
  );
  await withoutIndexes(tx, table, () =>
    rowsOf(
      tx,
      `insert into "${table}" select ${columns.map(({ name, type }) => copied(tx, name, table === 'noticeSearch' ? '' : type))}
      from growth cross join base ${order ? `order by ${order}` : ''}`,
    ),
  );
  await rowsOf(tx, 'drop table base');
}

async function indexCopies(db: Db, texts: { sortKey: number; text: SearchText }[], copies: number): Promise<void> {
  const all = Array.from({ length: copies - 1 }, (_, at) => at + 1).flatMap((copy) => {
    const shift = keyShift(copy, copies);
    return texts.map(({ sortKey, text }) => ({ sortKey: sortKey + shift, text, copy }));
  });
  all.sort((a, b) => a.sortKey - b.sortKey);
  let writing = Promise.resolve();
  for (const some of inSlices(all)) {
    const entries = some.map(({ sortKey, text, copy }) => {
      const fields = Object.entries(text).map(([field, held]) => [field, held.replaceAll(markOf(0), markOf(copy))]);
      return { sortKey, entry: toIndexEntry(false, Object.fromEntries(fields)) };
    });
    await writing;
    writing = addToIndex(db, entries);
    await new Promise(setImmediate);
  }
  await writing;
}

async function recountMonths(tx: Db): Promise<void> {
  const months = await rowsOf<{ month: string }>(tx, 'select distinct substr(day, 1, 7) as month from ledger');
  for (const { month } of months) await recountMonth(tx, month);
}

async function growPostgres(db: Db, copies: number): Promise<void> {
  // Its index rows can be read back, and are copied as they are, with the base's marks.
  const tables = [...(await tableNames(db)), 'noticeSearch'];
  await db.transaction().execute((tx) =>
    refill(tx, [], async () => {
      await rowsOf(tx, "set local work_mem = '256MB'; set local maintenance_work_mem = '1GB'");
      await planCopies(tx, copies);
      for (const table of tables) await copyTable(tx, table);
      await recountMonths(tx);
    }),
  );
  for (const table of tables) await rowsOf(db, `vacuum analyze "${table}"`);
}

/** A table at a time: in one transaction, the log would grow as large as the store. */
async function growSqlite(db: Db, copies: number): Promise<void> {
  const ids = (await db.selectFrom('notices').select('id').execute()).map(({ id }) => id);
  const texts: Parameters<typeof indexCopies>[1] = [];
  for (const some of inSlices(ids)) texts.push(...(await loadSearchTexts(db, some)));
  for (const pragma of ['foreign_keys = off', 'synchronous = off', 'cache_size = -1000000'])
    await rowsOf(db, `pragma ${pragma}`);
  await db.transaction().execute((tx) => planCopies(tx, copies));
  for (const table of await tableNames(db)) await db.transaction().execute((tx) => copyTable(tx, table));
  await db.transaction().execute(recountMonths);
  await db.transaction().execute((tx) => indexCopies(tx, texts, copies));
}

export const grow = (db: Db, copies: number): Promise<void> => (isPostgres(db) ? growPostgres : growSqlite)(db, copies);
