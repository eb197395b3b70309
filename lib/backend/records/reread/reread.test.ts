import { workOnce } from '@/lib/backend/platform/jobs/worker';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { HOUR } from '@/lib/domain/time';
import { rereadSweep } from './sweep';

describeOnBothDatabases('reading all notices again', (dialect) => {
  let bench: TestWorkbench;
  let admin: TestUser;
  const status = () => admin.call('GET /workbenches/reread/status');
  const withBudget = async () =>
    (await admin.call('POST /workbenches/straw/subject/search', { minAmount: 1 })).totalRows;

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect, { LOG_LEVEL: 'silent' });
    admin = await bench.signIn();
    await bench.store(
      Array.from({ length: 60 }, (_, index) => ({ title: `项目${index}招标公告`, text: '预算金额：5万元' })),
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
    expect(await withBudget()).toBe(50);
    expect(await admin.call('POST /workbenches/reread/start')).toMatchObject({ state: 'running', done: 50, total: 60 });
    await bench.runJobs();
    expect(await status()).toMatchObject({ state: 'done', done: 60, total: 60 });
    expect(await withBudget()).toBe(60);
  });

  test('a pass that fails says why, and can be taken up again', async () => {
    await admin.call('POST /workbenches/reread/start');
    const broken = { ...rereadSweep, run: () => Promise.reject(new Error('disk full')) };
    while (await workOnce(bench, [broken])) bench.clock.time += HOUR;
    expect(await status()).toMatchObject({ state: 'failed', failure: expect.stringContaining('disk full') });
    await admin.call('POST /workbenches/reread/start');
    await bench.runJobs();
    expect(await withBudget()).toBe(60);
  });
});
