import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';

describeOnBothDatabases('companies from notices', (dialect) => {
  let bench: TestWorkbench;
  const companies = () => bench.db.selectFrom('companies').selectAll().execute();
  const names = async () => (await companies()).map(({ name }) => name).sort();

  beforeAll(async () => void (bench = await openTestWorkbench(dialect)));
  afterEach(async () => {
    for (const { id } of await bench.db.selectFrom('batches').select('id').execute()) await withdrawBatch(bench, id);
    expect(await names()).toEqual([]);
  });
  afterAll(() => bench.close());

  test('spellings make one company, and two counties’ hospitals make two', async () => {
    await bench.store([
      { title: '甲中标公告', buyer: '青岚市教育局（本级）', winners: ['华信(北京)科技有限公司'] },
      { title: '乙中标公告', buyer: '青岚市教育局', winners: ['华信（北京）科技有限公司'] },
      { title: '丙招标公告', buyer: '人民医院', region: '江苏省沛县' },
      { title: '丁招标公告', buyer: '人民医院', region: '江苏省丰县' },
    ]);
    expect(await names()).toEqual(['人民医院', '人民医院', '华信（北京）科技有限公司', '青岚市教育局']);
  });

  test('a branch brings its parent, which stays while a branch does', async () => {
    const first = await bench.store([{ title: '甲', buyer: '华信科技有限公司青岚分公司' }]);
    await bench.store([{ title: '乙', buyer: '华信科技有限公司云溪分公司' }]);
    await withdrawBatch(bench, first.batch.id);
    const [parent, branch] = (await companies()).sort((a, b) => a.name.length - b.name.length);
    expect(await names()).toEqual(['华信科技有限公司', '华信科技有限公司云溪分公司']);
    expect(branch!.parentId).toBe(parent!.id);
  });

  test('a name that only an undone import or an older version used goes with it', async () => {
    await bench.store([{ id: '1', title: '甲', buyer: '青岚市水利局' }]);
    await bench.store([{ id: '1', title: '甲', buyer: '鄞州区教育局' }]);
    const fuller = await bench.store([{ title: '乙', buyer: '宁波市鄞州区教育局' }]);
    expect(await names()).toEqual(['宁波市鄞州区教育局']);
    await withdrawBatch(bench, fuller.batch.id);
    expect(await names()).toEqual(['鄞州区教育局']);
  });

  test('subsidiaries join their operator group, and look-alikes do not', async () => {
    const expected = {
      中移系统集成有限公司: 'mobile',
      绍兴移动: 'mobile',
      湖北电信工程有限公司: 'telecom',
      '联通（浙江）产业互联网有限公司': 'unicom',
      河北广电网络集团青岚有限公司: 'broadnet',
      铁塔能源有限公司: 'tower',
      青岚县文化广电和旅游局: null,
      青岚联通管业有限公司: null,
      青岚铁塔制造有限公司: null,
    };
    await bench.store(Object.keys(expected).map((buyer) => ({ title: '采购', buyer })));
    const found = Object.fromEntries((await companies()).map(({ name, operatorId }) => [name, operatorId]));
    expect(found).toMatchObject(expected);
  });
});
