import path from 'node:path';
import { Kysely, sql } from 'kysely';
import Database from 'libsql';
import { createScratchStore } from '@/lib/backend/testing/store';
import { sqliteDialect } from './dialect';

type Notes = Kysely<{ notes: { text: string } }>;

const writes: Record<string, (db: Notes, text: string) => Promise<unknown>> = {
  'a lone statement': (db, text) => db.insertInto('notes').values({ text }).execute(),
  'a statement that returns rows': (db, text) => db.insertInto('notes').values({ text }).returningAll().execute(),
  'a change of the tables': async (db, text) => {
    await sql`create table ${sql.id(text)} (text text)`.execute(db);
    await db.insertInto('notes').values({ text }).execute();
  },
  'a transaction': (db, text) => db.transaction().execute((tx) => tx.insertInto('notes').values({ text }).execute()),
};

test.each(Object.keys(writes))('after %s timed out on a lock, later writes reach the file', async (first) => {
  const store = await createScratchStore('sqlite');
  const file = path.join(store.environment.WORKBENCH_DATA, 'notes.db');
  const db: Notes = new Kysely({ dialect: sqliteDialect(file, 50) });
  await sql`create table notes (text text)`.execute(db);
  const other = new Database(file);
  try {
    other.exec('begin immediate');
    const [head, queued] = [writes[first]!(db, 'refused'), writes[first]!(db, 'queued').catch(String)];
    await expect(head).rejects.toThrow(/locked/);
    other.exec('rollback');
    expect(await queued).toMatch(/locked/);
    for (const [name, write] of Object.entries(writes)) await write(db, name);
    expect(other.prepare('select text from notes').pluck().all()).toEqual(Object.keys(writes));
  } finally {
    other.close();
    await db.destroy();
    await store.remove();
  }
});
