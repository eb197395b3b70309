import { openServices } from '@/lib/backend/main/open';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';

describeOnBothDatabases('product lines', (dialect) => {
  let bench: TestWorkbench;
  let manager: TestUser;
  const lines = () => manager.call('GET /workbenches/straw/subject/subject/product');
  const titles = async (keyCode: number, keyword = '') =>
    (await manager.call('POST /workbenches/straw/subject/search', { keyCode, keyword })).rows.map(({ title }) => title);

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    manager = await bench.signIn('manager');
    await bench.store([
      { id: '1', title: '政务外网专线租用', publishedAt: '2026-05-03' },
      { title: '巡检无人机采购', publishedAt: '2026-05-02' },
      { title: '无人机驾驶培训', publishedAt: '2026-05-01' },
    ]);
  });
  afterAll(() => bench.close());

  test('search filters by a line, alone or with words, and -1 is everything', async () => {
    expect((await lines())[0]).toEqual({ name: '专线与网络', keyCode: 1 });
    await bench.store([{ id: '1', title: '政务外网专线租用', publishedAt: '2026-05-04' }]);
    expect(await titles(1)).toEqual(['政务外网专线租用']);
    expect(await titles(1, '租用')).toEqual(['政务外网专线租用']);
    expect(await titles(1, '无人机')).toEqual([]);
    expect(await titles(-1)).toHaveLength(3);
  });

  test('stored notices are matched again after each edit, by the last edit’s words', async () => {
    const line = { name: '低空经济', words: '无人机，低空\nC++ (' };
    const { keyCode } = await manager.call('POST /workbenches/productLine/add', line);
    expect(await manager.call('GET /workbenches/productLine/status')).toMatchObject({ state: 'running', total: 3 });
    await bench.runJobs();
    expect(await titles(keyCode)).toEqual(['巡检无人机采购', '无人机驾驶培训']);

    await manager.call('POST /workbenches/productLine/edit', { ...line, keyCode, excludes: '巡检' });
    await manager.call('POST /workbenches/productLine/edit', { ...line, keyCode, excludes: '培训' });
    await bench.runJobs();
    expect(await titles(keyCode)).toEqual(['巡检无人机采购']);
    expect(await manager.call('GET /workbenches/productLine/detail/{keyCode}', { keyCode })).toMatchObject({
      words: ['无人机', '低空', 'C++', '('],
      notices: 1,
    });
  });

  test('a deleted line stays deleted after a restart, and its code is not used again', async () => {
    const codes = (await lines()).map(({ keyCode }) => keyCode);
    for (const keyCode of codes) await manager.call('POST /workbenches/productLine/delete', { keyCode });
    await (await openServices(bench.settings, bench.clock)).db.destroy();
    expect(await lines()).toEqual([]);
    const added = await manager.call('POST /workbenches/productLine/add', { name: '专线与网络', words: ['专线'] });
    expect(codes).not.toContain(added.keyCode);
  });

  test('a line needs words and a name of its own', async () => {
    const add = async (name: string, words: string) =>
      (await manager.send('POST /workbenches/productLine/add', { name, words })).fields;
    expect(await add('空', ' ，')).toEqual({ words: '请至少填写一个词' });
    await add('重名', '甲');
    expect(await add('重名', '乙')).toEqual({ name: '已有名为“重名”的记录' });
  });
});
