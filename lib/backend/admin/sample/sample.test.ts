import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { DAY } from '@/lib/domain/time';
import * as generator from './generate';

// A tenth of the sample takes the same path, ten times sooner.
jest.mock('./generate', () => {
  const actual = jest.requireActual('./generate');
  return { generateSample: (now: number) => actual.generateSample(now, { demands: 16 }) };
});

describeOnBothDatabases('the sample', (dialect) => {
  let workbench: TestWorkbench;
  let administrator: TestUser;
  const status = () => administrator.call('GET /workbenches/sample/status');
  const search = () => administrator.call('POST /workbenches/straw/subject/search', {});
  const desk = async () =>
    [
      (await administrator.call('GET /subscriptions/list')).length,
      (await administrator.call('GET /workbenches/pursuit/page', { stage: 'all' })).totalRows,
      (await administrator.call('GET /workbenches/policy/page', { keyword: '虚构' })).totalRows,
    ] as const;

  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    administrator = await workbench.signIn();
  });
  afterAll(() => workbench.close());

  it('loads once, is marked, and is removed without touching a real notice', async () => {
    const [twin] = generator.generateSample(workbench.clock.now());
    const { ids } = await workbench.store([{ ...twin!.row, source: '真实来源' }]);
    expect(await administrator.call('POST /workbenches/sample/load')).toMatchObject({ state: 'loading' });
    await workbench.runJobs();
    const loaded = await status();
    expect(loaded).toEqual({ state: 'loaded', stored: loaded.total, total: expect.any(Number) });
    expect((await search()).rows.filter(({ sample }) => !sample).map(({ id }) => id)).toEqual(ids);

    expect((await administrator.call('GET /workbenches/customer/awards', {})).totalRows).toBeGreaterThan(0);
    expect((await administrator.call('GET /workbenches/pursuit/page', { stalled: true })).totalRows).toBe(1);
    const [subscriptions, pursuits, policies] = await desk();
    expect(await administrator.call('GET /subscriptions/list')).toMatchObject([{ enabled: false }]);
    expect([subscriptions, pursuits > 0, policies]).toEqual([1, true, 3]);
    await administrator.call('POST /workbenches/customer/add', { name: '宁波市教育局' });

    workbench.clock.time += DAY;
    await administrator.call('POST /workbenches/sample/load');
    await workbench.runJobs();
    expect(await status()).toEqual(loaded);

    await administrator.call('POST /workbenches/sample/remove');
    expect(await administrator.send('POST /workbenches/sample/load')).toMatchObject({ status: 409 });
    await workbench.runJobs();
    expect(await status()).toEqual({ state: 'absent', stored: 0, total: 0 });
    expect(await desk()).toEqual([0, 0, 0]);
    expect(await workbench.db.selectFrom('visits').select('id').execute()).toEqual([]);
    expect(await workbench.db.selectFrom('enterprises').select('name').execute()).toEqual([]);
    expect((await search()).rows.map(({ id }) => id)).toEqual(ids);
    expect((await administrator.call('GET /workbenches/customer/page', {})).rows).toMatchObject([
      { name: '宁波市教育局' },
    ]);
  });

  it('leaves nothing when it is removed before it has loaded', async () => {
    await administrator.call('POST /workbenches/sample/load');
    await administrator.call('POST /workbenches/sample/remove');
    await workbench.runJobs();
    expect((await status()).state).toBe('absent');
    expect((await search()).rows.filter(({ sample }) => sample)).toEqual([]);
  });

  it('is not for sales staff to load', async () => {
    const sales = await workbench.signIn('sales');
    expect(await sales.send('POST /workbenches/sample/load')).toMatchObject({ status: 403 });
  });

  it('leaves what staff edited into something real, however often it comes and goes', async () => {
    const run = async (verb: 'load' | 'remove') => {
      await administrator.call(`POST /workbenches/sample/${verb}`);
      await workbench.runJobs();
    };
    const rowsOf = (table: 'customers' | 'enterprises') =>
      workbench.db.selectFrom(table).select(['id', 'name']).where('id', 'like', 'sample%').execute();
    await run('load');
    const [[customer], [enterprise]] = [await rowsOf('customers'), await rowsOf('enterprises')];
    const real = [
      { ...customer!, name: '青岚市水务局' },
      { ...enterprise!, name: '青岚水务集团有限公司' },
    ];
    await administrator.call('POST /workbenches/customer/edit', { ...real[0]!, version: 1 });
    await administrator.call('POST /workbenches/keyEnterprise/save', real[1]!);
    for (const verb of ['remove', 'load', 'remove'] as const) await run(verb);
    expect([...(await rowsOf('customers')), ...(await rowsOf('enterprises'))]).toEqual(real);
  });
});
