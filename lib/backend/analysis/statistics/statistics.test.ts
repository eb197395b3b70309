import { translatorFor } from '@/lib/backend/platform/core/wording';
import { methodOf } from '@/lib/backend/records/linking/clues/method';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestUser, type TestWorkbench } from '@/lib/backend/testing/workbench';
import { dimension, type LedgerFilter } from '@/lib/contract/ledger-query';
import { fromWan } from '@/lib/domain/money';
import { groupsOf } from './groups';
import { EGRET, HOSPITAL, idOf, market, SCHOOLS, SPRUCE, SPRUCE_BRANCH, won } from './testing/market';

test.each([
  ['机房项目成交公告', '采购方式：竞争性磋商', 302, 'consultation'],
  ['机房项目（询价）结果公示', '', 302, 'inquiry'],
  ['机房项目中标公告', '采购方式：□公开招标', 302, null],
  ['机房项目采购公告', '', 203, 'negotiation'],
  ['谈判室装修项目中标公告', '', 302, null],
] as const)('the method of %s with "%s"', (title, text, type, method) => {
  expect(methodOf(title, text, type)).toBe(method);
});

describeOnBothDatabases('statistics', (dialect) => {
  let workbench: TestWorkbench;
  let user: TestUser;
  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    user = await workbench.signIn();
    await workbench.store([won('示例项目', '2026-01-05', SCHOOLS, SPRUCE, '900万元')], 'sample');
  });
  afterAll(() => workbench.close());

  const list = (filter: object) => user.call('POST /workbenches/statistic/company/history', filter);
  const context = () => ({ db: workbench.db, now: workbench.clock.now(), t: translatorFor('zh-CN') });
  const named = (name: string) => user.call('GET /workbenches/statistic/companyName', { name });

  test('count the sample only until a real award is stored', async () => {
    expect((await list({})).totals.amount).toBe(fromWan(900));
    await workbench.store(market());
    expect((await list({})).totals).toEqual({
      ...{ lots: 8, amount: fromWan(490), unknown: 1, absurd: 1 },
      ...{ firstDay: '2024-12-31', lastDay: '2026-04-20' },
    });
  });

  test.each([
    [{ period: 'month' }, 1, 200],
    [{ startDate: '2025-03-10', endDate: '2025-09-02' }, 2, 160],
    [{ region: '11' }, 1, 80],
    [{ monthOfYear: 3 }, 2, 140],
    [{ method: 'consultation' }, 1, 60],
    [{ amounts: 'budgeted' }, 2, 140],
    [{ lacks: 'buyer' }, 1, 10],
  ])('the filter %j', async (filter, lots, wan) => {
    expect((await list(filter)).totals).toMatchObject({ lots, amount: fromWan(wan) });
  });

  test('a total of no known amounts is null, and such rows sort last either way', async () => {
    expect((await list({ amounts: 'unknown' })).totals).toMatchObject({ lots: 1, amount: null });
    const { rows } = await list({ sortField: 'amount', sortOrder: 'asc' });
    expect([rows[0]?.amount, rows.at(-1)?.amount]).toEqual([fromWan(10), null]);
  });

  test('every group equals its list, and the groups make up the whole', async () => {
    const filters: LedgerFilter[] = [{}, { branches: true, region: ['3302', '11'], startDate: '2025-03-11' }];
    for (const filter of filters) {
      const whole = (await list(filter)).totals;
      for (const by of dimension.options) {
        const groups = await groupsOf(context(), filter, by);
        for (const { key, name, narrowing, ...totals } of groups) {
          expect([by, name, (await list({ ...filter, ...narrowing })).totals]).toEqual([by, name, totals]);
        }
        if (by !== 'productLine') expect(groups.reduce((sum, { lots }) => sum + lots, 0)).toBe(whole.lots);
      }
    }
  });

  test('branches roll up on request', async () => {
    const winnerId = await idOf(user, SPRUCE);
    expect((await list({ winnerId })).totals.amount).toBe(fromWan(340));
    expect((await list({ winnerId, branches: true })).totals.amount).toBe(fromWan(380));
    const [first, second] = await groupsOf(context(), { branches: true }, 'winner');
    expect(first).toMatchObject({ name: SPRUCE, lots: 4 });
    expect(second).toMatchObject({ name: '中国移动', lots: 1 });
  });

  test.each([
    ['yskj', [SPRUCE, SPRUCE_BRANCH]],
    ['ＱＬＳＪＹＪ', [SCHOOLS]],
    ['云杉 宁波', [SPRUCE_BRANCH]],
    ['网络(北京', [EGRET]],
    ['%', []],
  ])('typing %s suggests companies', async (companyName, names) => {
    const { rows } = await user.call('POST /workbenches/company/list', { companyName });
    expect(rows.map(({ name }) => name)).toEqual(names);
  });

  test('an unknown name gets near ones, and a merged one its new record', async () => {
    expect(await named('青岚第一医院（东）')).toMatchObject({ companies: [], suggestions: [{ name: HOSPITAL }] });
    expect(await named('100%/无')).toEqual({ companies: [], suggestions: [] });
    const [id, intoId] = [await idOf(user, EGRET), await idOf(user, SPRUCE)];
    await user.call('POST /workbenches/companyRecord/merge', { id, intoId });
    expect((await named(EGRET)).companies).toMatchObject([{ name: SPRUCE }]);
    expect((await list({ winnerId: id })).totals).toMatchObject({ lots: 6, amount: fromWan(350) });
  });
});
