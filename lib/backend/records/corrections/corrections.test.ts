import { withdrawBatch } from '@/lib/backend/records/notices/batches';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import type { CorrectableFact } from '@/lib/domain/facts';

const AWARD = '采购人：青岚市教育局\n中标供应商：华信科技有限公司\n中标金额：62.8万元';

describeOnBothDatabases('corrections', (dialect) => {
  let bench: TestWorkbench;
  let manager: TestUser;
  const stored = async (row: Record<string, unknown>) => (await bench.store([row])).ids[0]!;
  const detail = (id: string) => manager.call('GET /workbenches/straw/subject/detail/{id}', { id });
  const found = async (query: object) =>
    (await manager.call('POST /workbenches/straw/subject/search', query)).rows.map(({ id }) => id);
  const correct = (noticeId: string, fact: CorrectableFact, value: string) =>
    manager.send('POST /workbenches/correction/add', { noticeId, fact, value });

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    manager = await bench.signIn('manager');
  });
  afterAll(() => bench.close());

  test('a corrected sum reaches its lot and the filters, and undoing steps back one correction', async () => {
    const id = await stored({ title: '甲项目中标公告', text: AWARD });
    await correct(id, 'awardAmount', '682万');
    await correct(id, 'awardAmount', '６,８３０,０００');
    const corrected = await detail(id);
    expect(corrected).toMatchObject({ awardAmount: 683_000_000, lots: [{ amount: 683_000_000 }] });
    expect(corrected.corrections[0]).toMatchObject({
      previous: 682_000_000,
      userName: '用户1',
      createdAt: bench.clock.time,
    });
    expect(corrected.evidence.map(({ fact }) => fact)).not.toContain('awardAmount');
    expect(await found({ minAmount: 600 })).toEqual([id]);

    const amounts = [];
    for (const correction of corrected.corrections) {
      await manager.call('POST /workbenches/correction/undo', { id: correction.id });
      amounts.push((await detail(id)).awardAmount);
    }
    expect(amounts).toEqual([682_000_000, 62_800_000]);
    expect((await detail(id)).corrections.map(({ undoneByName }) => undoneByName)).toEqual(['用户1', '用户1']);
    expect((await manager.send('POST /workbenches/correction/undo', { id: corrected.corrections[0]!.id })).status).toBe(
      404,
    );
  });

  test('corrected names reach search and the companies, and the wrong ones leave them', async () => {
    const id = await stored({ title: '乙项目中标公告', buyer: '云溪县水力局', winners: ['远帆网路有限公司'] });
    await correct(id, 'buyer', '云溪县人民医院');
    await correct(id, 'winners', '远帆网络有限公司\r\n澄江软件有限公司');
    expect(await detail(id)).toMatchObject({ industry: 'health', winners: ['远帆网络有限公司', '澄江软件有限公司'] });
    expect(await found({ keyword: '云溪县人民医院 澄江软件' })).toEqual([id]);
    expect([...(await found({ keyword: '水力局' })), ...(await found({ keyword: '网路' }))]).toEqual([]);
    const { rows } = await manager.call('GET /workbenches/companyRecord/page', { keyword: '云溪' });
    expect(rows.map(({ name }) => name)).toEqual(['云溪县人民医院']);
  });

  test('a corrected type lets the facts of that type be read', async () => {
    const id = await stored({ title: '丙项目招标公告', text: AWARD });
    await correct(id, 'type', '302');
    expect(await detail(id)).toMatchObject({ type: 302, winners: ['华信科技有限公司'], awardAmount: 62_800_000 });
  });

  test('a correction outlasts a new version and a re-reading', async () => {
    const id = await stored({ id: 'v', title: '丁项目招标公告', budget: '10万元' });
    await correct(id, 'budget', '');
    await correct(id, 'region', '浙江宁波');
    await stored({ id: 'v', title: '丁项目招标公告（修订）', budget: '11万元' });
    await (await bench.signIn()).call('POST /workbenches/reread/start');
    await bench.runJobs();
    expect(await detail(id)).toMatchObject({ title: '丁项目招标公告（修订）', budget: null, region: '3302' });
  });

  test.each<[CorrectableFact, string, string]>([
    ['budget', '-5万', '大于 0 的金额'],
    ['bidDeadline', '2026-02-30', '有效的日期'],
    ['region', '火星', '从省份写起'],
    ['type', '999', '公告类型'],
    ['buyer', '长'.repeat(201), '200'],
    ['agency', ' ', '无需修正'],
  ])('a bad %s is refused with its cause', async (fact, value, cause) => {
    const id = await stored({ title: '戊项目招标公告' });
    expect(await correct(id, fact, value)).toMatchObject({
      status: 400,
      fields: { value: expect.stringContaining(cause) },
    });
  });

  test('sales staff may not correct', async () => {
    const sales = await bench.signIn('sales');
    const input = { noticeId: await stored({ title: '己项目' }), fact: 'budget', value: '1万' };
    expect((await sales.send('POST /workbenches/correction/add', input)).status).toBe(403);
  });

  test("staff's work outlives the undoing of an import, twice, and even its author", async () => {
    const rows = ['潮汐观测站', '候鸟监测网'].map((name) => ({ title: `${name}中标公告`, text: AWARD }));
    const first = await bench.store(rows);
    let { batch } = first;
    const [noticeId, other] = first.ids as [string, string];
    await correct(noticeId, 'awardAmount', '70万');
    const leaver = await bench.signIn('manager');
    await leaver.call('POST /workbenches/correction/add', { noticeId, fact: 'awardAmount', value: '71万' });
    const heading = { title: '潮位遥测系统中标公告', publishedAt: '2026-01-05' };
    await manager.call('POST /workbenches/import/editNotice', { noticeId, ...heading });
    await manager.call('POST /workbenches/correction/productLines', { noticeId, keyCode: 0 });
    await manager.call('POST /workbenches/projects/{id}/merge', { id: noticeId, other });
    for (const round of [1, 2]) {
      await withdrawBatch(bench, batch.id);
      expect(await found({ keyword: '潮位遥测' })).toEqual([]);
      if (round === 2) await bench.db.deleteFrom('users').where('id', '=', leaver.userId).execute();
      ({ batch } = await bench.store(rows));
      expect(await found({ keyword: '潮位遥测' })).toEqual([noticeId]);
      const back = await detail(noticeId);
      expect(back).toMatchObject({ ...heading, awardAmount: 71_000_000, projectId: (await detail(other)).projectId });
      expect(back.corrections.map(({ value }) => value)).toEqual([71_000_000, 70_000_000]);
      expect(await bench.db.selectFrom('lineCorrections').select('noticeId').execute()).toEqual([{ noticeId }]);
    }
  });
});
