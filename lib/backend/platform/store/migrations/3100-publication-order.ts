import { sql, type ColumnBuilderCallback, type ColumnDataType } from 'kysely';
import { columnTypes, isPostgres } from '@/lib/backend/platform/store/dialect';
import type { Db } from '@/lib/backend/platform/store/schema';
import { addIndex, key, partOf, required } from './columns';

type Columns = Record<string, [ColumnDataType, ColumnBuilderCallback?]>;

// A notice's id is a hash, so in a large store each index by id costs a page for every notice that is stored.
// Notices that arrive together have keys that lie together.
export async function up(db: Db): Promise<void> {
  const { bytes, serialKey } = columnTypes(db);
  await rekey(db, 'noticeVersions', ['sortKey', 'hash'], {
    id: [serialKey, key],
    hash: ['text', required],
    partial: ['integer', required],
    storedAt: ['bigint', required],
    row: [bytes, required],
    page: [bytes],
  });
  if (isPostgres(db))
    await sql`select setval(pg_get_serial_sequence('"noticeVersions"', 'id'), max(id)) from "noticeVersions"`.execute(
      db,
    );
  await rekey(db, 'batchNotices', ['batchId', 'sortKey', 'hash'], {
    batchId: ['text', partOf('batches.id')],
    hash: ['text', required],
    turn: ['integer', (column) => column.notNull().defaultTo(0)],
  });
  await rekey(db, 'noticeAliases', ['mark', 'sortKey'], { mark: ['text', required] });
  await rekey(db, 'linkClues', ['sortKey'], { clues: ['text', required] });
  await rekey(db, 'linkKeys', ['key', 'sortKey'], { key: ['bigint', required] });

  for (const name of ['companies_operatorId', 'companySpellings_name']) await db.schema.dropIndex(name).execute();
  for (const [table, column] of [
    ['companies', 'parentId'],
    ['projects', 'retenderOfId'],
    ['projects', 'planId'],
  ] as const) {
    const name = `${table}_${column}`;
    await db.schema.dropIndex(name).execute();
    await db.schema.createIndex(name).on(table).column(column).where(sql.ref(column), 'is not', null).execute();
  }
}

/** Makes a table again with `sortKey` in place of `noticeId`. Indexes are quickest made last. */
async function rekey(db: Db, name: string, unique: string[], columns: Columns): Promise<void> {
  await db.schema.alterTable(name).renameTo('former').execute();
  let table = db.schema.createTable(name);
  for (const [column, [type, rule]] of Object.entries(columns)) table = table.addColumn(column, type, rule);
  await table
    .addColumn('sortKey', 'bigint', (column) => partOf('notices.sortKey')(column).onUpdate('cascade'))
    .execute();
  await sql`insert into ${sql.table(name)}
    select ${sql.join(Object.keys(columns).map((column) => sql.ref(`former.${column}`)))}, notices."sortKey"
    from former cross join notices where notices.id = former."noticeId"`.execute(db);
  await db.schema.dropTable('former').execute();
  await db.schema.createIndex(`${name}_key`).unique().on(name).columns(unique).execute();
  if (unique[0] !== 'sortKey') await addIndex(db, name, 'sortKey');
}
