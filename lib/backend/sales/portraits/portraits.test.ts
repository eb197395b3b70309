import {
  EGRET,
  HOSPITAL,
  idOf,
  market,
  MOBILE,
  SCHOOLS,
  SPRUCE,
  won,
} from '@/lib/backend/analysis/statistics/testing/market';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { daysOfMonth } from '@/lib/domain/days';
import { fromWan } from '@/lib/domain/money';

const GOODS = `<p>采购人信息</p><p>名称：${HOSPITAL}</p><p>联系方式：0574-5550101</p>
  <table><tr><td>名称</td><td>品牌</td><td>规格型号</td></tr>
  <tr><td>交换机</td><td>岚峰</td><td>S1</td></tr><tr><td>机柜</td><td>详见附件</td><td>G2</td></tr></table>`;

const CALLS = ['2026-02-28', '2026-02-01', '2026-03-01'].map((publishedAt, at) => ({
  ...{ publishedAt, buyer: SCHOOLS, projectNo: `ZB-900${at}` },
  title: `${SCHOOLS}${['操场', '礼堂', '宿舍'][at]}视频监控招标公告`,
}));

describeOnBothDatabases('portraits', (dialect) => {
  let workbench: TestWorkbench;
  let user: TestUser;
  let [buyerId, winnerId] = ['', ''];
  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    user = await workbench.signIn('manager');
    await workbench.store([
      ...market(),
      ...CALLS,
      won('网络设备项目', '2026-01-06', HOSPITAL, EGRET, '5万元', { html: GOODS }),
    ]);
    [buyerId, winnerId] = [await idOf(user, SCHOOLS), await idOf(user, SPRUCE)];
  });
  afterAll(() => workbench.close());

  const list = async (filter: object) =>
    (await user.call('POST /workbenches/statistic/company/history', filter)).totals;
  const found = async (query: object) => (await user.call('POST /workbenches/straw/subject/search', query)).totalRows;

  test('buyers and winners are ranked by amount or by lots, and found by initials', async () => {
    const ranked = async (query: object) => {
      const { rows, totalRows } = await user.call('POST /workbenches/company/search', query);
      return [totalRows, ...rows.map(({ rank, name, lots }) => `${rank} ${name} ${lots}`)];
    };
    expect(await ranked({})).toEqual([2, `1 ${SCHOOLS} 5`, `2 ${HOSPITAL} 3`]);
    expect(await ranked({ side: 'winner', pageSize: 1, pageNo: 2 })).toEqual([4, `2 ${MOBILE} 1`]);
    expect(await ranked({ side: 'winner', pageNo: 2 })).toEqual([4]);
    expect(await ranked({ side: 'winner', companyName: 'yskjyxgsnb', branches: true })).toEqual([1, `1 ${SPRUCE} 4`]);
    const [most] = await user.call('GET /workbenches/statistic/wtb/company/topTen', { sortField: 'lots' });
    expect(most).toMatchObject({ name: EGRET, lots: 4, amount: fromWan(15), unknown: 1, absurd: 1 });
    expect(await user.call('GET /workbenches/statistic/company/topTen', { region: '11' })).toMatchObject([
      { name: HOSPITAL },
    ]);
  });

  test("a buyer's suppliers, their concentration, and the operators' shares", async () => {
    expect(await user.call('POST /workbenches/statistic/companyDetail', { side: 'buyer', buyerId })).toMatchObject({
      totals: { lots: 5, amount: fromWan(400), unknown: 1 },
      counterpartCount: 4,
      concentration: { first: 0.65, firstThree: 1 },
      repeat: { companies: 1, top: [{ name: SPRUCE, lots: 2 }] },
      agencies: [{ name: '青岚招标代理有限公司' }],
    });
    expect(await user.call('GET /workbenches/company/operators', { buyerId })).toMatchObject([
      { key: null, amount: fromWan(300) },
      { name: expect.stringContaining('移动'), amount: fromWan(100) },
    ]);
    const { all } = await user.call('POST /workbenches/statistic/month/company/budget', { buyerId });
    expect(all).toEqual({ lots: 2, budget: fromWan(175), amount: fromWan(140) });
  });

  test('a year that is not over is held against the same days of the year before', async () => {
    const trend = await user.call('POST /workbenches/statistic/company/tender/trend', { buyerId, period: 'week' });
    expect(trend.toDate).toMatchObject({
      current: { amount: fromWan(240), endDate: '2026-05-11' },
      before: { amount: fromWan(100), endDate: '2025-05-11' },
    });
    expect(trend.months.map(({ key }) => key)).toEqual(['2025-03', '2025-09', '2026-03', '2026-04']);
    expect(trend.season[0]).toMatchObject({ name: '3月', lots: 2 });
    expect(await user.call('GET /workbenches/enterpriseInfo/getCycle/{id}', { id: buyerId })).toEqual([2026, 2025]);
  });

  test("a supplier's places and brands", async () => {
    const { cities } = await user.call('POST /workbenches/company/statistic/company/detail/map', { winnerId });
    expect(cities.map(({ name }) => name)).toEqual(['宁波市', '海淀区']);
    const egret = { winnerId: await idOf(user, EGRET) };
    const { brands } = await user.call('POST /workbenches/statistic/company/detail/business', egret);
    expect(brands).toEqual([{ brand: '岚峰', lots: 1, products: ['交换机'] }]);
    expect(await list({ ...egret, brand: '岚峰' })).toMatchObject({ lots: 1, amount: fromWan(5) });
    expect((await list({ ...egret, brand: '别的' })).lots).toBe(0);
  });

  test('a contact is shown for its own company only', async () => {
    const contactsOf = async (name: string) =>
      (await user.call('POST /workbenches/company/detail/info', { id: await idOf(user, name) })).contacts;
    expect(await contactsOf(HOSPITAL)).toMatchObject([{ phone: '0574-5550101', day: '2026-01-06' }]);
    expect(await contactsOf(EGRET)).toEqual([]);
  });

  test('frequent words and monthly calls equal the searches that they lead to', async () => {
    const naming = { companyId: buyerId, companyRole: 'buyer' };
    const { words } = await user.call('POST /workbenches/statistic/find/highFrequency/500', {
      companyId: buyerId,
      side: 'buyer',
    });
    expect(words[0]).toEqual({ word: '视频监控', notices: 5 });
    expect(words.filter(({ word }) => /教育|项目|公告/.test(word))).toEqual([]);
    for (const { word, notices } of words)
      expect(await found({ ...naming, keyword: word, scope: 'title' })).toBe(notices);
    const calls = await user.call('POST /workbenches/statistic/company/calls', { companyId: buyerId });
    expect(calls.map(({ notices }) => notices)).toEqual([2, 1]);
    for (const { month, notices } of calls)
      expect(await found({ ...naming, type: 200, ...daysOfMonth(month) })).toBe(notices);
    expect([await found({ companyId: winnerId }), await found({ companyId: winnerId, branches: true })]).toEqual([
      3, 4,
    ]);
  });

  describe('the evaluation index', () => {
    const assess = async (query: object) =>
      (await user.call('POST /workbenches/company/assessment', { side: 'winner', ...query })).rows;
    const model = { side: 'winner', months: 36, leastLots: 3 };
    const others = { recentWeight: 0, customersWeight: 0, repeatShareWeight: 0, citiesWeight: 0 };

    test('scores only those with enough lots, and each part leads to its lots', async () => {
      const rows = await assess({});
      expect(rows.map(({ name }) => name).sort()).toEqual([SPRUCE, EGRET].sort());
      const { score, parts, filter } = rows.find(({ name }) => name === SPRUCE)!;
      // 30 × 340/5000 + 20 × 3/20 + 15 × 3/6 + 15 × 2/10 + 10 × 33.3/40 + 10 × 2/5
      expect(score).toBe(27.9);
      expect(parts.map(({ points }) => points)).toEqual([2, 3, 7.5, 3, 8.3, 4]);
      expect(await list(filter)).toMatchObject({ lots: 3, amount: fromWan(340) });
      expect(await assess({ companyName: '移动' })).toMatchObject([{ lots: 1, score: null }]);
      expect(await assess({ companyId: buyerId })).toMatchObject([{ lots: 0, score: null }]);
      expect(await assess({ companyId: winnerId, branches: true })).toMatchObject([{ lots: 4 }]);
      expect(await assess({ side: 'buyer', companyId: buyerId })).toMatchObject([
        { lots: 5, score: expect.any(Number) },
      ]);
    });

    test("follows a manager's weights, which sales staff cannot change", async () => {
      const edit = { ...model, ...others, amountWeight: 1, amountTarget: '680', lotsWeight: 3, lotsTarget: 2 };
      expect((await (await workbench.signIn('sales')).send('POST /workbenches/evaluation/edit', edit)).status).toBe(
        403,
      );
      await user.call('POST /workbenches/evaluation/edit', edit);
      expect(await assess({ companyId: winnerId })).toMatchObject([
        { score: 87.5, parts: [{ points: 12.5 }, { points: 75 }] },
      ]);
      const refused = await user.send('POST /workbenches/evaluation/edit', { ...edit, amountWeight: 0, lotsWeight: 0 });
      expect(refused.message).toContain('至少要有一项');
      await user.call('POST /workbenches/evaluation/reset', { side: 'winner' });
      expect(await assess({ companyId: winnerId })).toMatchObject([{ score: 27.9 }]);
    });

    test('gives no score when most of the weight is unknown', async () => {
      await workbench.store([won('印刷项目', '2026-04-02', HOSPITAL, '雨燕印务有限公司', '')]);
      const scoreWith = async (amountWeight: number) => {
        await user.call('POST /workbenches/evaluation/edit', {
          ...model,
          ...others,
          side: 'winner',
          leastLots: 1,
          amountWeight,
        });
        return (await assess({ companyName: '雨燕' }))[0]?.score;
      };
      expect([await scoreWith(20), await scoreWith(21)]).toEqual([5, null]);
    });
  });
});
