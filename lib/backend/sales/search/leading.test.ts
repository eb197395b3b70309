import { occasionOf } from '@/lib/backend/platform/services';
import { describeOnBothDatabases } from '@/lib/backend/testing/store';
import { openTestWorkbench, type TestWorkbench } from '@/lib/backend/testing/workbench';
import type { NoticeQuery } from '@/lib/contract/notice-query';
import { addDays } from '@/lib/domain/days';
import { formatDay } from '@/lib/domain/time';
import { findNotices } from './filters';
import { rankingFor } from './fit';
import { keysOf, leadingKeys } from './leading';
import { inOrder } from './order';
import { countFound } from './page';

describeOnBothDatabases('the short ways to the first rows', (dialect) => {
  let workbench: TestWorkbench;
  let userId: string;
  beforeAll(async () => {
    workbench = await openTestWorkbench(dialect);
    userId = (await workbench.signIn('sales')).userId;
    const today = formatDay(workbench.clock.now());
    // Over five years, ever further apart, with ties and gaps in amounts and deadlines.
    const rows = Array.from({ length: 44 }, (_, at) => ({
      title: `第${at}校区${at % 3 ? '机房' : '食堂'}改造招标公告`,
      publishedAt: addDays(today, -at * at),
      budget: at % 4 ? `${10 + (at % 7)}万元` : undefined,
      bidDeadline: at % 5 ? `${addDays(today, 12 - at * at + (at % 2) * 9)} 10:00` : undefined,
    }));
    await workbench.store(rows);
  });
  afterAll(() => workbench.close());

  const orders = ['publishedAt', 'amount', 'bidDeadline'].flatMap((sortField) =>
    ['asc', 'desc'].map((sortOrder) => ({ sortField, sortOrder })),
  );

  test.each(orders)('give what the plain order does: %j', async (order) => {
    const { db } = workbench;
    const searcher = { db, userId, ...occasionOf(workbench) };
    const isCapped = Promise.resolve({ totalRows: 0, totalCapped: true });
    for (const keyword of order.sortField === 'publishedAt' ? ['机房', '第43校区'] : ['机房', undefined]) {
      const input = { ...order, keyword } as NoticeQuery;
      const found = await findNotices(searcher, input);
      const all = await keysOf(db, found, inOrder(found, input, await rankingFor(searcher), searcher.now), 100);
      expect((await countFound(db, found)).totalRows).toBe(all.length);
      for (const wanted of [1, 7, all.length]) {
        expect(await leadingKeys(db, found, input, searcher.now)(wanted, isCapped)).toEqual(all.slice(0, wanted));
      }
    }
  });
});
