import { sql } from 'kysely';
import { createApi } from '@/lib/backend/main/api/app';
import { openServices } from '@/lib/backend/main/open';
import { Recent } from '@/lib/backend/platform/core/recent';
import type { Services } from '@/lib/backend/platform/services';
import { compiledOnce } from '@/lib/backend/platform/store/compiled';
import type { Db } from '@/lib/backend/platform/store/schema';
import { inSlowLane } from '@/lib/backend/platform/store/slow-lane';
import { isShort } from '@/lib/backend/platform/store/sqlite/short-reads';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import type { Route } from '@/lib/contract';
import { toRequest } from '@/lib/domain/route';
import { DAY, MINUTE } from '@/lib/domain/time';
import { remembered } from '.';
import { forOneRequest } from './view';

describeOnBothDatabases('what one process holds while another writes', (dialect) => {
  let writer: TestWorkbench;
  let reader: Services;
  let api: ReturnType<typeof createApi>;
  let loads = 0;
  const run = (statement: string, db: Db = writer.db) => sql.raw(statement).execute(db);
  const sumOf = remembered(async (db, table: string) => {
    loads++;
    const { rows } = await sql<{ sum: number }>`select coalesce(sum(amount), 0) as sum from ${sql.id(table)}`.execute(
      db,
    );
    return rows[0]!.sum;
  });
  const ask = async ({ token }: TestUser, route: Route, input: object = {}) => {
    const { address, headers, ...request } = toRequest(route, input);
    const reply = await api.request(`/api${address}`, { ...request, headers: { ...headers, Websession: token } });
    return { status: reply.status, ...(await reply.json()) };
  };

  beforeAll(async () => {
    writer = await openTestWorkbench(dialect);
    reader = await openServices(writer.settings, writer.clock);
    api = createApi(reader);
    await run('create table "payers" (id integer primary key, amount integer)');
    await run(
      `create table "paidSums" (amount integer, payer integer references payers (id) on delete cascade on update cascade)`,
    );
  });
  beforeEach(async () => {
    await run('delete from payers');
    await run('insert into payers values (1, 1), (2, 2)');
    await run('insert into "paidSums" values (10, 1), (20, 2)');
    loads = 0;
  });
  afterAll(async () => {
    await reader.db.destroy();
    await writer.close();
  });

  test('it is read once, whatever else is written, undone or left unchanged', async () => {
    expect(await Promise.all([sumOf(reader.db, 'paidSums'), sumOf(reader.db, 'paidSums')])).toEqual([30, 30]);
    await writer.signIn();
    await run('update "paidSums" set amount = 0 where payer = 3');
    const undone = writer.db.transaction().execute((tx) => run('delete from "paidSums"', tx).then(() => run('?', tx)));
    await expect(undone).rejects.toThrow();
    expect([await sumOf(reader.db, 'paidSums'), loads]).toEqual([30, 1]);
  });

  test.each([
    ['INSERT INTO "paidSums" values (5, 1)', 35],
    ['update "paidSums" set amount = 1', 2],
    ['with gone as (select 1 as id) delete  from "paidSums" where payer in (select id from gone)', 20],
    ['delete from payers where id = 2 returning id', 10],
  ])('%s shows at once', async (statement, sum) => {
    const doubled = remembered(async (db) => 2 * (await sumOf(inSlowLane({ db }).db, 'paidSums')));
    await sumOf(reader.db, 'paidSums');
    expect(await doubled(inSlowLane(reader).db)).toBe(60);
    await run(statement);
    expect([await doubled(reader.db), await sumOf(reader.db, 'paidSums')]).toEqual([2 * sum, sum]);
  });

  test('a key that changes reaches the rows that follow it', async () => {
    const payers = remembered(async (db) => (await run('select max(payer) as last from "paidSums"', db)).rows);
    await payers(reader.db);
    await run('update payers set id = 7 where id = 2');
    expect(await payers(reader.db)).toEqual([{ last: 7 }]);
  });

  test('a request sees its own writes, and a transaction its own, which nobody else does', async () => {
    const db = forOneRequest(reader.db);
    await sumOf(db, 'payers');
    await run('update payers set amount = 5', db);
    expect(await sumOf(db, 'payers')).toBe(10);
    await db.transaction().execute(async (tx) => {
      await run('update payers set amount = 6', tx);
      expect([await sumOf(tx, 'payers'), await sumOf(reader.db, 'payers')]).toEqual([12, 10]);
    });
    expect(await sumOf(db, 'payers')).toBe(12);
  });

  test('a write during a reading is not hidden from those who come after it', async () => {
    let [hasRead, goOn] = [() => {}, () => {}];
    const [read, gate] = [new Promise<void>((end) => (hasRead = end)), new Promise<void>((end) => (goOn = end))];
    const slow = remembered((db) => sumOf(db, 'payers').finally(() => (hasRead(), gate)));
    const first = slow(reader.db);
    await read;
    await run('update payers set amount = 4');
    const second = slow(reader.db);
    goOn();
    expect([await first, await second]).toEqual([3, 8]);
  });

  test('writers that take tables in opposite orders all commit', async () => {
    const inserts = (id: number) => [`insert into payers values (${id}, 1)`, `insert into "paidSums" values (1, null)`];
    const writes = Array.from({ length: 12 }, (_, at) =>
      (at % 3 ? writer : reader).db.transaction().execute(async (tx) => {
        for (const insert of at % 2 ? inserts(at + 10) : inserts(at + 10).reverse()) await run(insert, tx);
      }),
    );
    await Promise.all(writes);
    expect([await sumOf(reader.db, 'payers'), await sumOf(reader.db, 'paidSums')]).toEqual([15, 42]);
    await run('delete from "paidSums"');
  });

  test('failures and tables with no version are not held, and what is held cannot be changed', async () => {
    const jobs = remembered(async (db) => ({
      turn: ++loads,
      rows: await db.selectFrom('jobs').select('id').execute(),
    }));
    expect([(await jobs(reader.db)).turn, (await jobs(reader.db)).turn]).toEqual([1, 2]);
    await expect(sumOf(reader.db, 'later')).rejects.toThrow();
    await run('create table later (amount integer)');
    expect(await sumOf(reader.db, 'later')).toBe(0);
    await run('insert into later values (4)');
    expect(await sumOf(reader.db, 'later')).toBe(4);
    const { rows } = await jobs(reader.db);
    expect(() => rows.pop()).toThrow();
  });

  test('no trigger or view lets a table change unseen', async () => {
    const listing = {
      sqlite: `select name from sqlite_master where type in ('trigger', 'view')`,
      postgres: `select tgname from pg_trigger where not tgisinternal
        union all select viewname from pg_views where schemaname = current_schema()`,
    };
    expect((await run(listing[dialect])).rows).toEqual([]);
  });

  test('a lost right, a frozen account, a sign-out and an expiry apply on the next request', async () => {
    const [admin, user, leaver, idler] = [
      await writer.signIn(),
      await writer.signIn('manager'),
      await writer.signIn(),
      await writer.signIn(),
    ];
    const statuses = (route: Route) =>
      Promise.all([user, leaver, idler].map(async (one) => (await ask(one, route)).status));
    expect(await statuses('GET /workbenches/pursuit/team')).toEqual([200, 200, 200]);
    const menus = async () => (await ask(user, 'GET /web/site')).data.menus.length;
    const before = await menus();
    await admin.call('POST /sysUser/edit', {
      id: user.userId,
      name: '顾明远',
      phone: user.phone,
      roleIds: ['readOnly'],
    });
    await leaver.call('GET /workbenches/logout');
    expect(await statuses('GET /workbenches/pursuit/team')).toEqual([403, 401, 200]);
    expect(await menus()).toBeLessThan(before);
    await writer.db.updateTable('users').set({ status: 'frozen' }).where('id', '=', user.userId).execute();
    expect((await ask(user, 'GET /web/site')).data.unread).toBeNull();
    writer.clock.time += 30 * DAY;
    expect((await ask(idler, 'GET /workbenches/pursuit/team')).status).toBe(401);
    writer.clock.time -= 30 * DAY;
  });

  test("home's lists and sums follow notices, corrections, marks, preferences and the clock", async () => {
    const [admin, user] = [await writer.signIn(), await writer.signIn('sales')];
    const rows = async (filter = {}) => (await ask(user, 'POST /workbenches/straw/subject/search', filter)).data.rows;
    const sum = async () => (await ask(user, 'GET /analysis/month-bar')).data.at(-1).y;
    expect([await rows(), await sum()]).toEqual([[], null]);

    const { ids } = await writer.store([
      { title: '青岚市政务云扩容项目招标公告', region: '浙江', bidDeadline: '2026-05-10 09:01' },
      { title: '澄江县视频监控项目中标公告', winners: '云杉通信有限公司', awardAmount: '50万元' },
    ]);
    const [call, award] = ids as [string, string];
    expect([(await rows()).length, await sum()]).toEqual([2, 50_000_000]);
    await admin.call('POST /workbenches/correction/add', { noticeId: award, fact: 'awardAmount', value: '60万元' });
    expect(await sum()).toBe(60_000_000);
    await user.call('POST /workbenches/search/hide', { ids: [award], hidden: true });
    expect(await rows()).toMatchObject([{ id: call, read: false, bidDaysLeft: 0 }]);

    await user.call('POST /account/views', { id: call });
    await user.call('POST /workbenches/search/fit', { excludeWords: ['扩容'] });
    const [row] = await rows();
    expect([row.read, JSON.stringify(row.fit.reasons).includes('扩容')]).toEqual([true, true]);
    writer.clock.time += MINUTE;
    expect(await rows({ open: true })).toMatchObject([{ bidDaysLeft: 0 }]);
    writer.clock.time += 1;
    expect(await rows()).toMatchObject([{ bidDaysLeft: -1, projectState: 'closed' }]);
    writer.clock.time += MINUTE;
    expect(await rows({ open: true })).toEqual([]);
  });

  test('a statement that is compiled once takes new values and lists of any length', async () => {
    const build = jest.fn((db: Db, ids: string[], not: string) =>
      db.selectFrom('roles').select('id').where('id', 'in', ids).where('id', '<>', not).orderBy('id').limit(5),
    );
    const among = compiledOnce(build);
    const ids = async (...args: [string[], string]) => (await among(reader.db, ...args)).map(({ id }) => id);
    expect(await ids(['sales', 'manager', 'x'], 'sales')).toEqual(['manager']);
    expect(await ids(['sales', 'x', 'y', 'manager'], '')).toEqual(['manager', 'sales']);
    expect(await ids(['x', 'y', 'sales'], '')).toEqual(['sales']);
    expect([await ids([], ''), build.mock.calls.length]).toEqual([[], 1]);
    const like = compiledOnce((db, id: string) => db.selectFrom('roles').select('id').where('id', 'like', `${id}%`));
    await expect(like(reader.db, 's')).rejects.toThrow(/only pass/);
  });
});

test('the recent entries stay within their weight', () => {
  const recent = new Recent<string>(10);
  for (const key of 'abc') recent.set(key, key, 3);
  recent.get('a');
  recent.set('d', 'd', 4);
  recent.set('e', 'e', 11);
  expect([...'abcde'].map((key) => recent.get(key))).toEqual(['a', undefined, 'c', 'd', undefined]);
});

test.each([
  ['SEARCH notices USING INTEGER PRIMARY KEY (rowid=?)', true],
  ['SEARCH noticeMarks USING COVERING INDEX marks (userId=? AND mark=? AND noticeId=?)', true],
  ['SEARCH notices USING INTEGER PRIMARY KEY (rowid>?)', false],
  ['SEARCH ledger USING INDEX ledger_buyer (buyerId=?)', false],
  ['SEARCH ledger USING AUTOMATIC COVERING INDEX (projectId=?)', false],
  ['SCAN noticeSearch VIRTUAL TABLE INDEX 0:M4', false],
  ['RECURSIVE STEP', false],
])('a plan with the step %s is short: %s', (step, short) => {
  expect(isShort(['CORRELATED SCALAR SUBQUERY 1', step])).toBe(short);
});
