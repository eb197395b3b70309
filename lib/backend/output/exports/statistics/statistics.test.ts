import { text } from 'node:stream/consumers';
import { read, utils } from '@e965/xlsx';
import { paginate } from '@/lib/backend/platform/store/paging';
import { pageQuery, type PageQuery } from '@/lib/contract/paging';
import { pagedExport } from '../paged-export';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';

const award = (buyer: string, word: string, winners: string, awardAmount?: string, publishedAt = '2026-05-01') => ({
  ...{ buyer, winners, awardAmount, publishedAt, region: '浙江省宁波市' },
  title: `${buyer}${word}项目中标公告`,
});

describeOnBothDatabases('exports of figures and forecasts', (dialect) => {
  let workbench: TestWorkbench;
  let user: TestUser;
  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    user = await workbench.signIn('sales');
    await workbench.store([
      award('青岚市教育局', '专线', '远帆科技有限公司', '90万元'),
      award('青岚市教育局', '机房', '澄川数据有限公司', '30万元', '2025-06-30'),
      award('青岚市档案馆', '政务云', '远帆科技有限公司'),
      {
        title: '青岚市公安局采购意向',
        buyer: '青岚市公安局',
        items: [{ name: '视频监控', budget: '80万元', expectedMonth: '2026-08' }],
      },
    ]);
    await workbench.runJobs();
    workbench.clock.time += 600_000;
    await workbench.runJobs();
  });
  afterAll(() => workbench.close());

  async function sheetsOf({ id }: { id: string }) {
    const file = await user.request(`/workbenches/order/download/${id}`);
    const sheets = Object.values(read(await file.arrayBuffer()).Sheets);
    return sheets.map((sheet) => utils.sheet_to_json<Record<string, string | number>>(sheet));
  }
  const rowsOf = async (request: object) =>
    (await sheetsOf((await user.send('POST /workbenches/order/add', { ...request })).data))[0]!;

  test('rows that go or come while an export is read shift no other', async () => {
    const { db, userId } = { ...workbench, ...user };
    const idOf = (at: number) => String(at).padStart(4, '0');
    const marks = Array.from({ length: 2100 }, (_, at) => ({ groupId: idOf(at), mark: userId }));
    await db.insertInto('staleForecasts').values(marks).execute();
    const maker = pagedExport<PageQuery, { id: string }>({
      query: pageQuery,
      columns: [{ key: 'id', header: 'exports.yes', value: ({ id }) => id, always: true }],
      page: (query, context) =>
        paginate(context.db, context.db.selectFrom('staleForecasts').select('groupId as id').orderBy('groupId'), query),
    });
    const advance = () => db.deleteFrom('staleForecasts').where('groupId', '<', idOf(50)).execute();
    const wanted = { query: {}, ids: null, title: '', columns: [], format: 'csv' as const };
    const csv = await text(maker.write(wanted, { db, advance, t: String } as never));
    await db.deleteFrom('staleForecasts').execute();
    expect(csv.match(/\d{4}/g)).toEqual(marks.map(({ groupId }) => groupId));
  });

  test('the ecosystem export is an order, and keeps to the quota', async () => {
    const download = () => user.request('/workbenches/winbidder/export?region=33&format=csv');
    await workbench.db.insertInto('exportQuotas').values({ roleId: 'sales', rowsADay: 3 }).execute();
    const statuses = [(await download()).status, (await download()).status];
    await workbench.db.deleteFrom('exportQuotas').execute();
    expect(statuses).toEqual([200, 413]);
    expect((await user.call('GET /workbenches/order/page')).rows).toMatchObject([{ kind: 'ecosystem', rows: 2 }]);
  });

  test("a party's figures equal the lots that its link leads to", async () => {
    const [first, ...others] = await rowsOf({ kind: 'winners', query: 'year=2026' });
    expect(others).toEqual([]);
    expect(first).toMatchObject({
      中标单位: '远帆科技有限公司',
      成交项数: 2,
      '中标金额（万元）': 90,
      金额未公开项数: 1,
    });
    const lots = await rowsOf({ kind: 'lots', query: new URL(String(first!['工作台链接'])).search });
    expect(lots.map((lot) => lot['中标金额（万元）']).sort()).toEqual([90, '金额未公开']);
  });

  test('a brand narrows the lots, as it does on their page', async () => {
    const rowsFor = async (query: string) =>
      (await user.call('GET /workbenches/order/offer', { kind: 'lots', query })).rows;
    expect([await rowsFor(''), await rowsFor('brand=岚峰')]).toEqual([3, 0]);
  });

  test('selected buyers keep their ranks', async () => {
    const { rows } = await user.call('POST /workbenches/company/search', { side: 'buyer' });
    expect(await rowsOf({ kind: 'buyers', ids: [rows[1]!.id] })).toMatchObject([{ 排名: 2, 采购人: '青岚市档案馆' }]);
  });

  test('forecasts', async () => {
    expect(await rowsOf({ kind: 'forecasts', query: 'kind=intention' })).toMatchObject([
      { 项目名称: '视频监控', '预计金额（万元）': 80 },
    ]);
  });

  test('createOrder has the worker make both top tens', async () => {
    const order = await user.call('GET /workbenches/company/TopTen/createOrder', { year: 2025 });
    expect(order.state).toBe('queued');
    await workbench.runJobs();
    expect(await sheetsOf(order)).toMatchObject([
      [{ 采购人: '青岚市教育局', '中标金额（万元）': 30 }],
      [{ 中标单位: '澄川数据有限公司' }],
    ]);
  });

  test("each bar of the home page's trend equals its list", async () => {
    const bars = await user.call('GET /analysis/month-bar', { region: ['33'] });
    expect([bars[0], bars.at(-1)]).toMatchObject([
      { x: '2025-06', y: 30_000_000 },
      { x: '2026-05', lots: 2, unknown: 1 },
    ]);
    for (const { x: month, y: amount, lots, unknown } of bars) {
      const { totals } = await user.call('POST /workbenches/statistic/company/history', { month, region: ['33'] });
      expect(totals).toMatchObject({ amount, lots, unknown });
    }
    expect((await user.call('GET /analysis/month-bar', { region: ['11'] })).filter(({ lots }) => lots > 0)).toEqual([]);
  });
});
