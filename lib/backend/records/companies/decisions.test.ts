import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { companyIdOf } from '@/lib/backend/reading/names';

describeOnBothDatabases('what staff decide about companies', (dialect) => {
  let bench: TestWorkbench;
  let admin: TestUser;
  const idOf = (name: string) => companyIdOf(name, null)!;
  const store = (...buyers: string[]) => bench.store(buyers.map((buyer) => ({ title: '采购公告', buyer })));
  const detail = (name: string) => admin.call('GET /workbenches/companyRecord/detail/{id}', { id: idOf(name) });
  const listed = async (query: object) =>
    (await admin.call('GET /workbenches/companyRecord/page', query)).rows.map(({ name }) => name);
  const merge = (name: string, into: string) =>
    admin.send('POST /workbenches/companyRecord/merge', { id: idOf(name), intoId: idOf(into) });
  const setParent = (name: string, parent?: string) =>
    admin.send('POST /workbenches/companyRecord/setParent', { id: idOf(name), parentId: parent && idOf(parent) });

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    admin = await bench.signIn();
  });
  afterAll(() => bench.close());

  test('merges chain, an old name leads to the new record, and undoing one keeps the others', async () => {
    await store('青岚市一院', '青岚市第一医院', '青岚市第一人民医院');
    await merge('青岚市一院', '青岚市第一医院');
    await merge('青岚市第一医院', '青岚市第一人民医院');
    expect(await listed({ keyword: '一院' })).toEqual(['青岚市第一人民医院']);
    expect(await detail('青岚市一院')).toMatchObject({
      name: '青岚市第一人民医院',
      notices: 3,
      merged: [{ userName: '用户1' }, {}],
    });
    expect((await merge('青岚市第一人民医院', '青岚市一院')).status).toBe(409);

    await admin.call('POST /workbenches/companyRecord/unmerge', { id: idOf('青岚市第一医院') });
    expect(await detail('青岚市一院')).toMatchObject({ name: '青岚市第一医院', notices: 2, spellings: ['青岚市一院'] });
    expect(await listed({ mergedOnly: true })).toEqual(['青岚市第一医院']);
  });

  test('a merge and a chosen parent come back with the notices', async () => {
    const { batch } = await store('云溪县电教馆', '云溪县教育技术中心', '云溪县教育局');
    await merge('云溪县电教馆', '云溪县教育技术中心');
    await setParent('云溪县教育技术中心', '云溪县教育局');
    await withdrawBatch(bench, batch.id);
    expect(await listed({ keyword: '云溪' })).toEqual([]);
    await store('云溪县电教馆');
    expect(await detail('云溪县电教馆')).toMatchObject({
      name: '云溪县教育技术中心',
      parent: { name: '云溪县教育局' },
    });
  });

  test('a parent merged into its own branch goes when their notices do', async () => {
    const { batch } = await store('远帆科技有限公司青岚分公司');
    await merge('远帆科技有限公司', '远帆科技有限公司青岚分公司');
    expect(await detail('远帆科技有限公司')).toMatchObject({ parent: null, branches: [] });
    await withdrawBatch(bench, batch.id);
    expect(await listed({ keyword: '远帆' })).toEqual([]);
  });

  test('a parent can be taken away and restored, but never forms a circle', async () => {
    const [parent, branch] = ['华信科技有限公司', '华信科技有限公司青岚分公司'];
    await store(branch);
    expect((await setParent(parent, branch)).message).toContain('不能把本单位或其下级设为上级');
    await setParent(branch);
    expect(await listed({ keyword: '华信' })).toEqual([branch]);
    await admin.call('POST /workbenches/companyRecord/resetParent', { id: idOf(branch) });
    expect((await detail(parent)).branches.map(({ name }) => name)).toEqual([branch]);
  });

  test('editing an operator group sorts the stored companies again', async () => {
    await store('浙江澄江通信有限公司', '铁塔能源有限公司');
    await admin.call('POST /workbenches/operatorGroup/edit', { id: 'tower', name: '铁塔', words: '中国铁塔 澄江通信' });
    await bench.runJobs();
    expect(await listed({ operatorId: 'tower' })).toEqual(['浙江澄江通信有限公司']);
    const { rows } = await admin.call('GET /workbenches/operatorGroup/page');
    expect(rows.at(-1)).toMatchObject({ name: '铁塔', companies: 1 });
  });
});
