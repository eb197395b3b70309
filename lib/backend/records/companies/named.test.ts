import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';

describeOnBothDatabases('finding a company by name', (dialect) => {
  let bench: TestWorkbench;
  let manager: TestUser;
  const named = (name: string, region?: string) =>
    manager.call('GET /workbenches/companyRecord/named', { name, region });
  const titles = async (query: object) =>
    (await manager.call('POST /workbenches/straw/subject/search', query)).rows.map(({ title }) => title).sort();

  beforeAll(async () => {
    bench = await openTestWorkbench(dialect);
    manager = await bench.signIn('manager');
    await bench.store([
      { title: '1 中标公告', buyer: '人民医院', region: '浙江省宁波市象山县', winners: ['华信(北京)科技有限公司'] },
      { title: '2 中标公告', buyer: '人民医院', region: '浙江省宁波市宁海县', winners: ['云杉100%网络有限公司'] },
      { title: '3 招标公告', buyer: '华信（北京）科技有限公司' },
    ]);
  });
  afterAll(() => bench.close());

  test('a region tells namesakes apart, and without one all are offered', async () => {
    expect(await named('人民医院', '330225')).toMatchObject([{ placeName: '浙江省宁波市象山县' }]);
    expect(await named('人民医院')).toHaveLength(2);
    expect(await named('无此单位有限公司')).toEqual([]);
  });

  test("search finds a company's notices by role, in any spelling and across a merge", async () => {
    const [[huaxin], [yunshan]] = [await named('华信(北京)科技有限公司'), await named('云杉100%网络有限公司')];
    expect(await titles({ companyId: huaxin!.id })).toEqual(['1 中标公告', '3 招标公告']);
    await manager.call('POST /workbenches/companyRecord/merge', { id: yunshan!.id, intoId: huaxin!.id });
    expect(await named('云杉100%网络有限公司')).toEqual([huaxin]);
    expect(await titles({ companyId: yunshan!.id, companyRole: 'winner' })).toEqual(['1 中标公告', '2 中标公告']);
  });

  test('a count agrees with the list behind it, in which a repost is no row of its own', async () => {
    const award = {
      title: '青岚市政务云项目中标公告',
      projectNo: 'QL-2026-0042',
      buyer: '青岚市数据局',
      winners: ['远岫云科技有限公司'],
      awardAmount: '90万',
    };
    await bench.store([
      { ...award, source: '甲网' },
      { ...award, source: '乙网', publishedAt: '2026-05-02' },
    ]);
    const { id } = (await named('远岫云科技有限公司'))[0]!;
    expect(await titles({ companyId: id })).toHaveLength(1);
    expect(await manager.call('GET /workbenches/companyRecord/detail/{id}', { id })).toMatchObject({
      notices: 1,
      roles: [{ role: 'winner', notices: 1 }],
    });
    const { rows } = await manager.call('GET /workbenches/productLine/page');
    expect(rows.find(({ words }) => words.includes('政务云'))?.notices).toBe(1);
  });
});
