import iconv from 'iconv-lite';
import { read } from '@/lib/backend/intake/import/testing/read';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openCollector, uploadOf, type Collector } from '../testing/collector';

const OURS = [
  { title: '青岚市教育局政务云扩容（二期）项目公开招标公告', region: '浙江省宁波市', publishedAt: '2026-07-28 09:30' },
  { title: '物业管理服务采购公告', region: '浙江省', buyer: '白鹭县人民医院', publishedAt: '2026-07-28' },
  { title: '临溪市公安局视频监控改造项目中标候选人公示', region: '福建省', publishedAt: '2026-07-20' },
  { title: '机房运维服务招标公告', publishedAt: '2026-02-28' },
];

const HELD = [
  '【浙江】青岚市教育局政务云扩容(二期)项目招标公告,2026/7/29,浙江,,甲网',
  '青岚市教育局政务云扩容（二期）项目公…,2026/7/28,浙江,,甲网',
  '物业管理服务采购公告,2026年7月28日,浙江,白鹭县人民医院,甲网',
];
const LACKED = [
  '青岚市教育局政务云扩容（二期）项目中标公告,2026/7/29,浙江,,乙网',
  '物业管理服务采购公告,2026/7/28,浙江,云栖区大数据中心,乙网',
  '临溪市公安局视频监控改造项目中标公告,2026/7/21,福建,,丙网',
  '机房运维服务招标公告,2026/7/28,,,乙网',
];

describeOnBothDatabases('coverage', (dialect) => {
  let collector: Collector;
  beforeAll(async () => {
    collector = await openCollector(dialect);
    await collector.store(OURS);
  });
  afterAll(() => collector.close());

  async function checked(content: string | Buffer) {
    const { id } = await collector.admin.call('POST /collect/checks', uploadOf('导出.csv', content));
    await collector.runJobs();
    return collector.admin.call('GET /collect/checks/{id}', { id });
  }

  it('counts notices by region and day or month, and lists the regions that have none', async () => {
    const { call } = await collector.signIn('sales');
    const days = await call('GET /collect/coverage');
    expect(days.totals).toEqual([0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0]);
    expect(days.regions.find(({ name }) => name === '西藏')?.counts).toEqual(Array(14).fill(0));

    const months = await call('GET /collect/coverage', { by: 'month' });
    expect(months.periods[6]).toEqual({ label: '2026-02', from: '2026-02-01', to: '2026-02-28' });
    expect(months.totals).toEqual([0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3]);

    const { regions } = await call('GET /collect/coverage', { region: '33' });
    expect(regions.filter(({ counts }) => counts[12] === 1).map(({ name }) => name)).toEqual(['宁波', '未细分']);
  });

  it('lists the rows of an export that we lack: another stage, another buyer, another time', async () => {
    const lines = ['标题,发布时间,省份,采购单位,来源', ...HELD, ...LACKED, '没有日期的一行,,浙江,,甲网'];
    const check = await checked(iconv.encode(lines.join('\r\n'), 'gb18030'));
    const { id } = check;
    const gaps = await collector.admin.call('GET /collect/checks/{id}/gaps', { id });
    expect(gaps.rows.map(({ title }) => title)).toEqual(LACKED.map((line) => line.split(',')[0]));
    expect(check).toMatchObject({ state: 'done', rows: 8, found: 3, missing: 4, unreadable: 1 });
    expect([check.bySite[0], check.byProvince[0]]).toEqual([
      { name: '乙网', count: 3 },
      { name: '浙江', count: 2 },
    ]);
    const sheet = await collector.admin.request(`/collect/checks/${id}/sheet`);
    expect((await sheet.text()).slice(0, 2)).toBe('PK');
    expect(await collector.found()).toBe(OURS.length);
  });

  it('hands on the sums and winners of what we lack, as the file had them', async () => {
    const { id } = await checked(
      '标题,发布时间,中标单位,中标金额(万元),预算\n白鹭县专线中标公告,2026/7/28,云杉科技有限公司,62.8,70',
    );
    const sheet = Buffer.from(await (await collector.admin.request(`/collect/checks/${id}/sheet`)).arrayBuffer());
    expect(await read('a.xlsx', sheet)).toMatchObject({
      questions: [{ about: 'unit', column: '预算' }],
      records: [{ winners: ['云杉科技有限公司'], awardAmount: 62_800_000 }],
    });
  });

  it('says which column a file lacks, and keeps no file', async () => {
    const check = await checked('标题,采购单位\n某项目招标公告,某局');
    expect(check).toMatchObject({ state: 'failed', error: expect.stringContaining('“发布时间”') });
    expect(await collector.db.selectFrom('files').selectAll().execute()).toEqual([]);
  });
});
