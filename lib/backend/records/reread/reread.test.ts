import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { READER_VERSION } from '@/lib/backend/reading/extract/read';
import { countReaderFaults } from '@/lib/backend/records/notices/faults';
import { occasionOf } from '@/lib/backend/platform/services';
import type { NoticeRow, Reading } from '@/lib/backend/reading/extract/types';
import { prepareNotices } from '@/lib/backend/records/notices/aside';
import { loadCurrentVersions } from '@/lib/backend/records/notices/raw';
import { writeNotices } from '@/lib/backend/records/notices/write';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { HOUR } from '@/lib/domain/time';
import { rereadSweep } from './sweep';
import { rereadAfterUpgrade } from './upgrade';
import { toJson } from '@/lib/backend/platform/core/json';
import { storedFacts } from '@/lib/backend/records/notices/stored-facts';

describeOnBothDatabases('reading all notices again', (dialect) => {
  let bench: TestWorkbench;
  let admin: TestUser;
  const status = () => admin.call('GET /workbenches/reread/status');
  const withBudget = async () =>
    (await admin.call('POST /workbenches/straw/subject/search', { minAmount: 1 })).totalRows;

  /** Stores a notice as a worse reader would have. */
  async function storeAsRead(row: NoticeRow, spoil: (reading: Pick<Reading, 'facts' | 'fault'>) => void) {
    const { ids } = await bench.store([row]);
    const prepared = await prepareNotices(bench.db, await loadCurrentVersions(bench.db, ids));
    const { reading } = Object.assign(prepared[0]!, { foreseen: undefined });
    const spoilt: Pick<Reading, 'facts' | 'fault'> = { facts: storedFacts(reading.facts) };
    spoil(spoilt);
    Object.assign(reading, { facts: toJson(spoilt.facts), fault: spoilt.fault ?? null });
    await bench.db.transaction().execute((tx) => writeNotices(tx, prepared, occasionOf(bench)));
  }

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect, { LOG_LEVEL: 'silent' });
    admin = await bench.signIn();
    await bench.store(
      Array.from({ length: 210 }, (_, index) => ({ title: `项目${index}招标公告`, text: '预算金额：5万元' })),
    );
  });
  beforeEach(() => bench.db.updateTable('notices').set({ amount: null }).execute());
  afterAll(() => bench.close());

  test('a pass that is stopped goes on from its place, also when it is asked for again', async () => {
    expect((await status()).state).toBe('never');
    await admin.call('POST /workbenches/reread/start');
    const stop = new AbortController();
    const stoppingAfterOneStep: typeof rereadSweep = {
      ...rereadSweep,
      run: (payload, context) =>
        rereadSweep.run(payload, {
          ...context,
          transact: (work) => context.transact(work).finally(() => stop.abort()),
        }),
    };
    await workOnce(bench, [stoppingAfterOneStep], stop.signal);
    expect(await withBudget()).toBe(200);
    expect(await admin.call('POST /workbenches/reread/start')).toMatchObject({
      state: 'running',
      done: 200,
      total: 210,
    });
    await bench.runJobs();
    expect(await status()).toMatchObject({ state: 'done', done: 210, total: 210 });
    expect(await withBudget()).toBe(210);
  });

  test('a pass that fails says why, and can be taken up again', async () => {
    await admin.call('POST /workbenches/reread/start');
    const broken = { ...rereadSweep, run: () => Promise.reject(new Error('disk full')) };
    while (await workOnce(bench, [broken])) bench.clock.time += HOUR;
    expect(await status()).toMatchObject({ state: 'failed', failure: expect.stringContaining('disk full') });
    await admin.call('POST /workbenches/reread/start');
    await bench.runJobs();
    expect(await withBudget()).toBe(210);
  });

  test('a new reader reads stored notices again by itself, once, and the companies that it no longer finds go', async () => {
    const start = () => bench.db.transaction().execute((tx) => rereadAfterUpgrade(tx, bench.clock.now()));
    const companies = async () =>
      (await bench.db.selectFrom('companies').select('name').execute()).map((row) => row.name);
    await storeAsRead({ title: '机房改造中标公告', text: '中标人：云杉科技有限公司' }, ({ facts }) => {
      Object.assign(facts, { winners: ['分包名称中标单位'], lots: [], bidders: [] });
    });
    expect(await companies()).toEqual(['分包名称中标单位']);

    await bench.db
      .updateTable('readerVersions')
      .set({ version: READER_VERSION - 1 })
      .execute();
    await start();
    await bench.runJobs();
    expect(await companies()).toEqual(['云杉科技有限公司']);
    await start();
    expect((await status()).state).toBe('done');
    const { rows } = await admin.call('GET /inbox/page', { tab: 'messages' });
    expect(rows).toMatchObject([{ link: '/reread' }]);
  });

  test("a rule's exception is logged, and counted until a later reading succeeds", async () => {
    const logged = jest.spyOn(bench.log, 'error');
    await storeAsRead({ title: '门禁改造招标公告' }, (reading) => (reading.fault = 'RangeError'));
    await bench.runJobs();
    expect(logged).toHaveBeenCalledWith(expect.objectContaining({ fault: 'RangeError' }), expect.any(String));
    expect(await countReaderFaults(bench.db)).toBe(1);
    await admin.call('POST /workbenches/reread/start');
    await bench.runJobs();
    expect(await countReaderFaults(bench.db)).toBe(0);
  });
});
