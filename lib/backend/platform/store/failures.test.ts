import { sql, type Kysely } from 'kysely';
import { knownFailure } from '@/lib/backend/platform/core/failure';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';

type Notes = Kysely<{ notes: { id: string; parent?: string } }>;

describeOnBothDatabases('a statement or commit that fails', (dialect) => {
  let bench: TestWorkbench;
  let db: Notes;
  const add = (to: Notes, ...ids: string[]) =>
    to
      .insertInto('notes')
      .values(ids.map((id) => ({ id })))
      .execute();
  const stored = async () => (await db.selectFrom('notes').select('id').orderBy('id').execute()).map(({ id }) => id);

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect, { LOG_LEVEL: 'silent' });
    db = bench.db as never;
    await sql`create table notes (
      id text primary key, parent text references notes (id) deferrable initially deferred)`.execute(db);
  });
  beforeEach(() => db.deleteFrom('notes').execute());
  afterAll(() => bench.close());

  const faults: Record<string, (tx: Notes) => Promise<unknown>> = {
    'a broken constraint': (tx) => add(tx, 'twin', 'twin'),
    'bad SQL': (tx) => sql`insert into nowhere values (1)`.execute(tx),
    'a read that fails part-way': (tx) =>
      sql`select abs(n) from (select 1 as n union all select -9223372036854775807 - 1) as numbers`.execute(tx),
    'a reference that is checked at the commit': (tx) =>
      tx.insertInto('notes').values({ id: 'orphan', parent: 'nobody' }).execute(),
    ...(dialect === 'sqlite'
      ? {
          'a value that cannot be bound': (tx) => add(tx, {} as never),
          "SQLite's own rollback": (tx) => sql`insert or rollback into notes (id) values ('x'), ('x')`.execute(tx),
          'a full disk': async (tx) => {
            await sql`pragma max_page_count = 1`.execute(tx);
            await add(tx, 'x'.repeat(4_000_000));
          },
        }
      : {
          'a lost connection': (tx) => sql`select pg_terminate_backend(pg_backend_pid())`.execute(tx),
          'a cancelled statement': (tx) => sql`select pg_cancel_backend(pg_backend_pid()), pg_sleep(5)`.execute(tx),
        }),
  };

  async function expectNothingButLaterWrites() {
    if (dialect === 'sqlite') await sql`pragma max_page_count = 1000000000`.execute(db);
    await add(db, 'later');
    await db.transaction().execute((tx) => add(tx, 'latest'));
    expect(await stored()).toEqual(['later', 'latest']);
  }

  describe.each(Object.keys(faults))('%s', (name) => {
    test('alone stores nothing, and harms no later write', async () => {
      await expect(faults[name]!(db)).rejects.toBeDefined();
      await expectNothingButLaterWrites();
    });

    test('fails its whole transaction, even when the caller catches it and goes on', async () => {
      const careless = db.transaction().execute(async (tx) => {
        await add(tx, 'before');
        await faults[name]!(tx).catch(() => undefined);
        await add(tx, 'after').catch(() => undefined);
      });
      await expect(careless).rejects.toBeDefined();
      await expectNothingButLaterWrites();
    });
  });

  test('a statement that nobody waited for still fails the commit', async () => {
    const hasty = db.transaction().execute(async (tx) => {
      await add(tx, 'before');
      add(tx, 'before').catch(() => undefined);
      await new Promise(setImmediate);
    });
    await expect(hasty).rejects.toBeDefined();
    await expectNothingButLaterWrites();
  });

  test('a branch that outlives its failed transaction stores nothing', async () => {
    let kept!: Notes;
    await expect(db.transaction().execute((tx) => add((kept = tx), 'twin', 'twin'))).rejects.toBeDefined();
    await expect(add(kept, 'stray')).rejects.toBeDefined();
    await expectNothingButLaterWrites();
  });

  test('a database that only reads is named as unavailable', async () => {
    const readOnly = db.transaction().execute(async (tx) => {
      await sql.raw(dialect === 'sqlite' ? 'pragma query_only = on' : 'set transaction read only').execute(tx);
      await add(tx, 'refused');
    });
    expect(knownFailure(await readOnly.catch((error) => error))?.kind).toBe('storeDown');
    if (dialect === 'sqlite') await sql`pragma query_only = off`.execute(db);
  });

  test('readiness needs a write, where health needs only a read', async () => {
    const statuses = () =>
      Promise.all(['/health', '/ready'].map(async (path) => (await bench.visitor.request(path)).status));
    expect(await statuses()).toEqual([200, 200]);
    await bench.db.transaction().execute(async (tx) => {
      await tx.updateTable('writeProofs').set({ id: 1 }).execute();
      expect(await statuses()).toEqual([200, 503]);
    });
    expect(await statuses()).toEqual([200, 200]);
  }, 20_000);
});
