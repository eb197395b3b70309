import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench } from '@/lib/backend/testing/workbench';
import { addDays } from '@/lib/domain/days';
import { formatDay } from '@/lib/domain/time';

jest.mock('@/lib/domain/wire', () => ({ ...jest.requireActual('@/lib/domain/wire'), TOTAL_CAP: 5 }));

describeOnBothDatabases('the order by fit, with more hits than can be paged through', (dialect) => {
  let workbench;
  beforeAll(async () => (workbench = await openTestWorkbench(dialect)));
  afterAll(() => workbench.close());

  test('weighs the newest and all that is still open, and no other', async () => {
    const today = formatDay(workbench.clock.now());
    const call = (name, daysAgo, daysLeft, budget) => ({
      title: `${name}机房改造招标公告`,
      publishedAt: addDays(today, -daysAgo),
      text: `采购人：${name}\n预算金额：${budget}万元\n投标截止时间：${addDays(today, daysLeft)} 09:30`,
    });
    await workbench.store([
      ...[1, 2, 3, 4, 5, 6].map((at) => call(`青岚市第${at}中学`, 60 + at, -30, 1)),
      call('青岚市气象局', 100, -30, 900),
      call('青岚市统计局', 130, 10, 900),
    ]);
    const user = await workbench.signIn('sales');
    await user.call('POST /workbenches/customer/add', { name: '青岚市第6中学' });
    const page = await user.call('POST /workbenches/straw/subject/search', { keyword: '机房', sortField: 'fit' });
    expect(page.totalCapped).toBe(true);
    expect(page.rows.map(({ title }) => title.replace('机房改造招标公告', ''))).toEqual([
      '青岚市统计局',
      ...[6, 1, 2, 3].map((at) => `青岚市第${at}中学`),
    ]);
  });
});
